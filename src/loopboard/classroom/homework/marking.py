"""`loopboard homework`, from its arguments to its summary."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from loopboard.checking.exercise import Exercise
from loopboard.checking.verdict import NOT_ATTEMPTED, PASSED
from loopboard.classroom import gradebook, students
from loopboard.classroom.homework import checking, output
from loopboard.classroom.homework.hand_in import Answer, HandIn, name_as_signed, read_hand_in
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.outcome import NOT_CHECKED, Outcome
from loopboard.classroom.homework.pages import PAGE, Pages
from loopboard.classroom.homework.results import Result, checked_results
from loopboard.classroom.homework.rulings import Rulings
from loopboard.classroom.options import Options
from loopboard.course.assignment import Assignment
from loopboard.course.standing import added_since_first_edition, standings
from loopboard.errors import UserError
from loopboard.wording import Message


def mark(
    homework: Homework, paths: Sequence[Path], out: Path, options: Options, rulings: Rulings, jobs: int
) -> int:
    output.check_folder(out, paths)
    # A homework has no points of its own, so the column's are shared among its exercises.
    options = replace(options, rescale=options.rescale or "yes")
    book = gradebook.load(options, homework.title, len(homework.required))
    with contextlib.ExitStack() as open_files:
        roster = students.gather(paths, out, open_files, options)
        if not roster.students:
            raise UserError(str(Message("homework.no-files")))
        reading = checking.with_bar("Reading", "learners", roster.students)
        hand_ins = [read_hand_in(student, homework) for student in reading]
    name_as_signed(hand_ins)
    if book:
        book.match(roster.students)
    answers = list({answer: None for each in hand_ins for given in each.answers.values() for answer in given})
    checked = rulings.applied_to(checking.verdicts(homework, answers, jobs))
    checked |= checking.causes(homework, _failures_that_count(homework, hand_ins, checked), jobs)
    results = checked_results(homework, hand_ins, checked)
    notes: list[object] = [*_doubts_about(homework, hand_ins, results), *roster.notes]
    notes += _class_notes(homework, hand_ins, results)
    notes += rulings.notes()
    with output.writing_to(out):
        rulings.save()
        filled = gradebook.write(out, book, _marks(homework, hand_ins, results))
        notes += filled.notes
        output.remove_live_files(out)
        output.write_json(out, homework, results, is_live=False)
        pages = Pages(homework, is_live=False)
        output.write_pages(out, pages, pages.parts(results, notes))
        notes += pages.write_decks(out)
    held = [result.name for result in results if result.held]
    print(Message("homework.done", learners=len(results), answers=len(answers), held=held))
    print(*notes, f"Open {(out / f'{PAGE}.html').resolve()}", sep="\n")
    return 0


def _marks(homework: Homework, hand_ins: Sequence[HandIn], results: Sequence[Result]) -> list[gradebook.Mark]:
    """A zero for everyone is likelier to come from the wrong --lessons than from the class."""
    is_doubtful = _nobody_tried(results)
    return [
        gradebook.Mark(each.student, None if is_doubtful or result.held else result.passes(homework.required))
        for each, result in zip(hand_ins, results, strict=True)
    ]


def _nobody_tried(results: Sequence[Result]) -> bool:
    return all(outcome.status == NOT_ATTEMPTED for result in results for outcome in result.outcomes.values())


def _failures_that_count(
    homework: Homework, hand_ins: Sequence[HandIn], checked: Mapping[Answer, Outcome]
) -> list[Answer]:
    """A draft that was put right later needs no cause."""
    results = checked_results(homework, hand_ins, checked)
    ids = {o.answer_id for result in results for o in result.outcomes.values() if o.may_have_a_cause}
    return [answer for answer, outcome in checked.items() if outcome.answer_id in ids]


def _doubts_about(
    homework: Homework, hand_ins: Sequence[HandIn], results: Sequence[Result]
) -> Iterator[Message]:
    """Signs that the command named the wrong lessons, or the wrong course."""
    if _nobody_tried(results):
        yield Message("homework.nobody-tried", title=homework.title)
    course = homework.course
    title = " ".join(course.title.split())
    strangers = [each for each in hand_ins if each.courses and title not in each.courses]
    tried = {name for each in hand_ins for work in each.works for name in work.exercises}
    if strangers:
        learners, theirs = [each.student.name for each in strangers], min(strangers[0].courses)[:80]
        yield Message("homework.other-course", learners=learners, theirs=theirs, title=title)
    elif (unknown := tried - course.tasks.keys()) and (unknown := unknown - course.dropped_tasks.keys()):
        yield Message("homework.other-exercises", names=sorted(name[:60] for name in unknown), title=title)


def _class_notes(
    homework: Homework, hand_ins: Sequence[HandIn], results: Sequence[Result]
) -> Iterator[Message]:
    """Where marks are lower than the learners will expect, and what to pass to allow for it."""
    in_the_panel = [t.name for t in homework.required if t.kind not in (Exercise.kind, Assignment.kind)]
    pairs = zip(hand_ins, results, strict=True)
    bare = [
        result.name
        for each, result in pairs
        # A download has a progress file unless nothing was tried.
        if each.has_the_lessons and not (each.works or each.courses or each.troubles)
    ]
    if bare and in_the_panel:
        yield Message("homework.notebooks-alone", learners=bare, names=in_the_panel)
    added = {task for lesson in homework.lessons for task in added_since_first_edition(lesson)}
    new = [task.name for task in homework.required if task in added]
    if began_earlier := [result.name for result in results if _was_not_asked(homework, result, new)]:
        yield Message("homework.first-edition", learners=began_earlier, names=new)
    if waiting := sum(any(o.status == NOT_CHECKED for o in result.outcomes.values()) for result in results):
        yield Message("homework.not-checked", count=waiting)


def _was_not_asked(homework: Homework, result: Result, new: Sequence[str]) -> bool:
    """Their own progress page calls some of these optional. It can be forged, so it changes no mark."""
    optional = {
        t.name for work in result.works for each in standings(homework.lessons, work) for t in each.new
    }
    return any(name in optional and result.outcomes[name].status != PASSED for name in new)
