"""The class as a whole: what to teach again, who is stuck, and where everyone is."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from loopboard.checking.questions import Question
from loopboard.checking.task import Task
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.outcome import Outcome
from loopboard.classroom.homework.results import Result

_MOST_MISTAKES = 6


class Tally(NamedTuple):
    task: Task
    passed: int
    failed: int
    not_attempted: int
    mistake: tuple[str, int] | None  # the commonest, and how many made it


class CommonMistake(NamedTuple):
    id: str
    learners: int
    tasks: list[Task]  # with code before questions, and then the most of them first
    example: Outcome  # from the first of those


class Stuck(NamedTuple):
    result: Result
    task: Task
    outcome: Outcome


class Undecided(NamedTuple):
    task: Task
    outcome: Outcome
    names: list[str]


class Spot(NamedTuple):
    title: str
    task: Task | None
    results: list[Result]


def _failures(task: Task, results: Sequence[Result]) -> list[tuple[Result, Outcome]]:
    pairs = [(result, result.outcomes[task.name]) for result in results]
    return [
        (r, outcome) for r, outcome in pairs if outcome.status == FAILED and not outcome.awaits_a_decision
    ]


def tallies(homework: Homework, results: Sequence[Result]) -> list[Tally]:
    found = []
    for task in homework.tasks:
        statuses, failures = Counter(r.outcomes[task.name].status for r in results), _failures(task, results)
        mistakes = Counter(outcome.mistake for _, outcome in failures if outcome.mistake).most_common(1)
        commonest = mistakes[0] if mistakes else None
        found.append(Tally(task, statuses[PASSED], len(failures), statuses[NOT_ATTEMPTED], commonest))
    return found


def most_failed(all_tallies: Sequence[Tally]) -> list[Tally]:
    return sorted((tally for tally in all_tallies if tally.failed), key=lambda tally: -tally.failed)


def common_mistakes(homework: Homework, results: Sequence[Result]) -> list[CommonMistake]:
    made: dict[str, list[tuple[Task, Result, Outcome]]] = {}
    for task in homework.tasks:
        for result, outcome in _failures(task, results):
            if outcome.mistake:
                made.setdefault(outcome.mistake, []).append((task, result, outcome))
    found = []
    for mistake, cases in made.items():
        tasks = [task for task, _ in Counter(task for task, _, _ in cases).most_common()]
        tasks.sort(key=lambda task: isinstance(task, Question))  # code makes the better example
        examples = [outcome for task, _, outcome in cases if task is tasks[0]]
        copies = Counter(outcome.code for outcome in examples)
        example = min(examples, key=lambda outcome: (-copies[outcome.code], len(outcome.code)))
        found.append(CommonMistake(mistake, len({id(result) for _, result, _ in cases}), tasks, example))
    return sorted(found, key=lambda mistake: -mistake.learners)[:_MOST_MISTAKES]


def stuck(homework: Homework, results: Sequence[Result]) -> list[Stuck]:
    found = [
        Stuck(result, task, result.outcomes[task.name])
        for result in results
        for task in homework.tasks
        if result.is_stuck_on(task.name)
    ]
    # Those who are still at it come first.
    return sorted(
        found, key=lambda each: (each.result.place.exercise != each.task.name, -each.outcome.failures)
    )


def undecided(homework: Homework, results: Sequence[Result]) -> list[Undecided]:
    found: dict[str, Undecided] = {}
    for task in homework.tasks:
        for result in results:
            if (outcome := result.outcomes[task.name]).awaits_a_decision:
                found.setdefault(outcome.answer_id, Undecided(task, outcome, [])).names.append(result.name)
    return list(found.values())


def spots(homework: Homework, results: Sequence[Result]) -> list[Spot]:
    """In the course's order. Outside these lessons, only the lesson is told."""
    found = {"": Spot("Not begun", None, [])}
    for lesson in homework.course.lessons:
        found |= {task.name: Spot(task.title, task, []) for task in homework.tasks_in(lesson)}
        found[f"/{lesson.name}"] = Spot(f"In {lesson.title}", None, [])
    found["/"] = Spot("Outside this course", None, [])
    unread = Spot("Can't be read", None, [result for result in results if result.is_unread])
    for result in (result for result in results if not result.is_unread):
        name = result.place.exercise
        home = homework.lesson_with(name)
        is_ours = not name or name in result.outcomes
        found[name if is_ours else f"/{home.name if home else ''}"].results.append(result)
    return [spot for spot in (*found.values(), unread) if spot.results]
