"""What works, but would puzzle a learner: above all, what leans on a lesson that has been dropped."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

from loopboard.checking.exercise import Exercise
from loopboard.course import adapting, links, notebook, passages
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import written_cells
from loopboard.course.syllabus import uses
from loopboard.wording import Message

_NUMBERS = re.compile(r"(?i)\blessons? ((?:\d\d[a-z]?\b(?:, | and | to | or )?)+)")
_LONG_ENOUGH_TO_GIVE_AWAY = 30  # characters of a solution


def in_course(course: Course, files: Collection[str]) -> Iterator[Message]:
    """`files` are those that a learner gets."""
    texts = {lesson.name: _Text(course, lesson) for lesson in course.lessons}
    yield from (Message("verify.unlisted", lesson=each.name) for each in course.dropped if each.is_own)
    yield from _untaught(course, texts)
    for dropped in course.dropped:
        yield from _leaning_on(dropped, course, texts)
    for lesson in (lesson for lesson in course.lessons if lesson.is_own):
        yield from _in_own_lesson(lesson, course, texts[lesson.name], files)
    for name, assignment in course.assignments.items():
        if assignment.rubric.lesson not in texts:
            yield Message("verify.no-lesson", name=name)


class _Text:
    """A lesson as this course's learners read it."""

    def __init__(self, course: Course, lesson: Lesson) -> None:
        cells = notebook.cells_for(course, lesson)
        self.code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
        self.prose = "\n\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
        self.whole = "\n".join([self.prose, *self.code])
        written = written_cells(lesson) if lesson.is_own else []
        own = "\n\n".join(cell["source"] for cell in written if cell["cell_type"] == "markdown")
        own = adapting.NEXT_LINE.sub("", passages.fitted(own, course, f"lessons/{lesson.name}", lesson))
        self.linked_by_its_author = {
            target: links.lesson_at(PurePosixPath(target)) for target in links.targets(own)
        }
        self.numbers = {n for found in _NUMBERS.findall(self.prose) for n in re.findall(r"\d\d[a-z]?", found)}


def _untaught(course: Course, texts: dict[str, _Text]) -> Iterator[Message]:
    teachers = {
        name: each for each in (*course.dropped, *reversed(course.lessons)) for name in each.introduces
    }
    taught: set[str] = set()
    needs: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))  # teacher, user, features
    for lesson in course.lessons:
        taught.update(lesson.introduces)
        asked = [getattr(task, part, "") for task in lesson.tasks for part in ("code", "stub", "solution")]
        shown = {name for cell in texts[lesson.name].code for name in uses(cell)} - set(lesson.previews)
        for name in sorted(shown.union(*map(uses, asked)) - taught):
            if name in teachers:
                needs[teachers[name].name][lesson.name].add(name)
    for teacher, users in sorted(needs.items()):
        # Lessons share a line only if they lack the very same things.
        for features in dict.fromkeys(map(frozenset, users.values())):
            same = [user for user in users if users[user] == features]
            facts = {"teacher": teacher, "is_dropped": teacher not in texts}
            yield Message("verify.untaught", users=same, features=sorted(features), **facts)


def _leaning_on(dropped: Lesson, course: Course, texts: dict[str, _Text]) -> Iterator[Message]:
    names = [task.name for task in dropped.tasks if task.name not in course.tasks]
    numbers_in_use = {lesson.name.partition("-")[0] for lesson in course.lessons}
    number = dropped.name.partition("-")[0]
    mentioning = []
    for user, text in texts.items():
        used = [
            n
            for n in names
            if re.search(rf"""([`"']|%check +|%question +){re.escape(n)}(?![\w-])""", text.whole)
        ]
        if used:
            yield Message("verify.needs-answers", users=[user], names=used, teacher=dropped.name)
        elif dropped.name in text.linked_by_its_author.values() or number in text.numbers - numbers_in_use:
            mentioning.append(user)
    if mentioning:
        yield Message("verify.mentions", users=mentioning, teacher=dropped.name)


def _in_own_lesson(lesson: Lesson, course: Course, text: _Text, files: Collection[str]) -> Iterator[Message]:
    known = [each.name for each in (*course.with_notebooks, *course.dropped)]
    for target, name in text.linked_by_its_author.items():
        if name not in known and target not in files:
            yield Message("verify.no-file", lesson=lesson.name, target=target)
    if not lesson.source or not lesson.source.is_relative_to(course.folder):
        for unused in sorted(path.name for path in lesson.folder.glob("*.md") if path.name != "plan.md")[:1]:
            yield Message("verify.unused-text", lesson=lesson.name, file=unused)
    if lesson.heading not in ("", lesson.title):
        yield Message("verify.two-titles", lesson=lesson.name, heading=lesson.heading, title=lesson.title)
    asked = re.findall(r"(?m)^%%?(?:check|question|play) +([\w-]+)", "\n".join(text.code))
    for task in lesson.tasks:
        if task.name not in asked and task.name not in course.assignments:
            yield Message(
                "verify.no-cell", lesson=lesson.name, name=task.name, is_in_prose=task.name in lesson.asked
            )
        if isinstance(task, Exercise) and _gives_away(task.solution, text.whole):
            yield Message("verify.shown", lesson=lesson.name, name=task.name)
        owners = [each for each in course.lessons if task.name in [other.name for other in each.tasks]]
        if len(owners) > 1 and course.tasks[task.name] is task:
            facts = {"lessons": [each.name for each in owners], "winner": lesson.name}
            yield Message("verify.twice", name=task.name, **facts)


def _gives_away(solution: str, text: str) -> bool:
    return len(solution) >= _LONG_ENOUGH_TO_GIVE_AWAY and solution in text
