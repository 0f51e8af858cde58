"""`loopboard grade`, from its arguments to its summary."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from loopboard.classroom import gradebook, marks_file, namesakes, students
from loopboard.classroom.batch import Batch
from loopboard.classroom.decisions import sheet
from loopboard.classroom.marked_class import MarkedClass
from loopboard.classroom.options import Options
from loopboard.classroom.outputs.own_files import ALWAYS_WRITTEN
from loopboard.classroom.outputs.writing import GRADEBOOKS, Written
from loopboard.course import content
from loopboard.course.course import Course
from loopboard.errors import UserError
from loopboard.marking.assessment import GRADED, REVIEW, UNMARKED
from loopboard.marking.rubric import Rubric
from loopboard.storage import read_bytes
from loopboard.wording import Message

_MOST_NAMED = 10


def grade(
    course: Course, rubric: Rubric, paths: Sequence[Path], out: Path, jobs: int, options: Options
) -> int:
    try:
        with _warning_of_the_old_upload(out), contextlib.ExitStack() as open_files:
            # Whatever can be refused is refused before the wait.
            _check_the_folder(out, rubric, paths, options)
            book = gradebook.load(options, rubric.title, rubric.all_points)
            roster = students.gather(paths, out, open_files, options)
            if not roster.students:
                raise UserError("There are no files there to mark.")
            namesakes.recognise(roster.students, out)
            chosen, notes = _from_the_last_run(out, rubric, options, roster)
            if book:
                book.match(roster.students)
            out.mkdir(parents=True, exist_ok=True)
            namesakes.remember(roster.students, out)
            batch = Batch(rubric, out, course.assignments[rubric.name].text_of("starter.py"), chosen)
            with _bar(len(roster.students), "Marks") as bar:
                submissions = batch.mark_all(roster.students, jobs, bar.update)
        own_course = "" if course.folder == content.lessons_folder() else str(course.folder)
        marks = marks_file.Marks(rubric, own_course, options, submissions)
        marked = MarkedClass(out, marks)
        written = marked.write_outputs()
        faulty = batch.to_explain(submissions)
        if faulty and not batch.was_stopped:
            print(Message("grade.marks-ready", folder=str(out.resolve())), flush=True)
            with _bar(len(faulty), "Causes") as bar:
                batch.explain_all(faulty, jobs, bar.update)
            if not marked.keep_causes(marks):
                notes.append(str(Message("grade.overtaken", folder=str(out))))
            notes += written.news
            written = marked.write_outputs()
    except OSError as error:
        where = str(error.filename2 or error.filename or out)
        raise UserError(str(Message("marked.cant-write", path=where, why=error.strerror))) from None
    print("\n".join(dict.fromkeys(map(str, [*roster.notes, *_summary(marked, out, notes, written)]))))
    if written.failed:
        raise UserError("\n".join(written.failed))
    if batch.was_stopped:
        print("Stopped early. Run the same command again to go on.")
    return 130 if batch.was_stopped else 0


@contextlib.contextmanager
def _warning_of_the_old_upload(out: Path) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        if not (upload := out / gradebook.UPLOAD).is_file():
            raise
        raise UserError(f"{error}\n{Message('grade.old-upload', path=str(upload))}") from None


def _check_the_folder(out: Path, rubric: Rubric, paths: Sequence[Path], options: Options) -> None:
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Name a folder for the results.")
    if any(path.resolve() == out.resolve() for path in paths):
        raise UserError("The results need a folder of their own, apart from the submissions.")
    book = options.gradebook
    if book and book.resolve().parent == out.resolve() and book.name in GRADEBOOKS:
        raise UserError(str(Message("grade.own-gradebook", path=str(book))))
    holds, ours = marks_file.assignment_in(out), out / ".loopboard"
    # The first release let assignments share a folder, so this one's decisions may be there too.
    was_shared = (ours / rubric.name).is_dir() and not (out / marks_file.PLACE).exists()
    if holds not in ("", rubric.name) and not was_shared:
        raise UserError(str(Message("grade.other-assignment", folder=str(out), assignment=holds)))
    if not holds and not (ours / rubric.name).is_dir():
        if theirs := [name for name in (*ALWAYS_WRITTEN, *GRADEBOOKS) if (out / name).exists()]:
            raise UserError(str(Message("grade.not-ours", folder=str(out), names=theirs)))


def _from_the_last_run(
    out: Path, rubric: Rubric, options: Options, roster: students.Roster
) -> tuple[set[str], list[str]]:
    """The files that were chosen, and what there is to say. It takes in the edits of decisions.csv while
    the marks are still those that they were made about."""
    path, notes = out / sheet.FILE_NAME, []
    rows = sheet.read(path, read_bytes(path)).rows if path.exists() else []
    chosen = {row["file"] for row in rows if row.answers.get("use")}
    if not options.gradebook and any((out / name).exists() for name in GRADEBOOKS):
        notes.append(Message("grade.no-gradebook"))
    try:
        before = MarkedClass(out)
    except UserError:  # not marked yet, or by another release
        return chosen, list(map(str, notes))
    if before.sheet_problem:
        raise UserError(before.sheet_problem)
    if (before.rubric.points, before.rubric.crash_on_letters) != (rubric.points, rubric.crash_on_letters):
        notes.append(Message("grade.other-points", before=before.rubric.all_points, now=rubric.all_points))
    notes += _renamed(before, roster.students)
    keys = {student.key for student in roster.students}
    if gone := [result.name for key, result in before.results.items() if key not in keys]:
        notes.append(Message("grade.gone", names=gone[:5], more=len(gone[5:])))
    last_attempts = {key: result.student.attempt for key, result in before.results.items()}
    if older := [s.name for s in roster.students if s.attempt and s.attempt < last_attempts.get(s.key, [])]:
        notes.append(Message("grade.older", names=older[:5], more=len(older[5:])))
    chosen |= {result.decision.use for result in before.results.values() if result.decision.use}
    return chosen, [*map(str, notes), *before.take_news()]


def _renamed(before: MarkedClass, everyone: Sequence[students.Student]) -> Iterator[Message]:
    """A decision follows the id. That is right for a change of name, and wrong if the ids have moved."""
    old_names = {key: result.student.own_name for key, result in before.results.items()}
    newly_named = {each.own_name: each for each in everyone if old_names.get(each.key) != each.own_name}
    for student in everyone:
        was = old_names.get(student.key, student.own_name)
        if student.lms_id and was != student.own_name and before.results[student.key].decision.is_made:
            if was in newly_named:
                raise UserError(str(Message("grade.ids-moved", student=student, other=newly_named[was])))
            yield Message("grade.renamed", student=student, was=was)


def _bar(total: int, title: str) -> tqdm:
    return tqdm(total=total, desc=title, unit=" students", mininterval=0.1 if sys.stderr.isatty() else 10)


def _summary(marked: MarkedClass, out: Path, notes: list[str], written: Written) -> Iterator[object]:
    results = list(marked.results.values())
    counts = Counter(entry.assessment.status for result in results for entry in result.entries)
    yield Message("grade.counts", graded=counts[GRADED], review=counts[REVIEW], unmarked=counts[UNMARKED])
    yield from [*notes, *written.notes]
    for kind in ("changed", "extra", "conflict"):  # the others are no surprise
        asked = [(result, each) for result in results for each in result.to_settle if each.kind == kind]
        yield from (f"{result.name}: {question.what}" for result, question in asked[:_MOST_NAMED])
        yield from (question.how for _, question in asked[:_MOST_NAMED])
        if asked[_MOST_NAMED:]:
            yield Message("grade.more", count=len(asked[_MOST_NAMED:]))
    waiting = sum(bool(result.to_settle) for result in results)
    style = sum(result.needs_style for result in results)
    if not any(r.assessment.reason and r.assessment.reason.key == "files.not-reached" for r in results):
        yield Message("grade.to-settle", waiting=waiting, style=style, folder=str(out))
    yield f"Open {written.class_page}"
