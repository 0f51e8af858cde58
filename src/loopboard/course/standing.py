"""How a learner stands in each lesson. Exercises that came after they began one don't count against it."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from loopboard.checking.task import Task
from loopboard.course import content
from loopboard.course.catalog import Lesson
from loopboard.course.progress import Work


@dataclass(frozen=True)
class LessonStanding:
    lesson: Lesson
    needed: list[Task]  # for it to be done
    left: list[Task]  # of those
    new: list[Task]  # required since the learner began it, and not passed
    is_begun: bool
    is_new: bool  # the whole lesson came after the learner began the course

    @property
    def is_half_done(self) -> bool:
        return self.is_begun and 2 * len(self.left) <= len(self.needed)


class Upcoming(NamedTuple):
    lesson: Lesson
    task: Task
    first_cell: Task | None  # where to open the lesson: at that task, or at the top if it hasn't been begun


@cache
def _first_edition() -> dict[str, dict[str, str]]:
    return tomllib.loads((content.lessons_folder() / content.FIRST_EDITION).read_text(encoding="utf-8"))


def added_since_first_edition(lesson: Lesson) -> list[Task]:
    """Those that its first notebook has no cell for."""
    earlier = " ".join(_first_edition().get(lesson.name, {}).values()).split()
    return [task for task in lesson.tasks if lesson.is_built_in and task.name not in earlier]


def standings(lessons: Sequence[Lesson], work: Work) -> list[LessonStanding]:
    return [_standing(lesson, work) for lesson in lessons]


def _standing(lesson: Lesson, work: Work) -> LessonStanding:
    def not_passed(tasks: list[Task]) -> list[Task]:
        return [t for t in tasks if t.name not in work.exercises or not work.exercises[t.name].passed_at]

    names = {task.name for task in lesson.tasks}
    then = _first_edition().get(lesson.name) if lesson.is_built_in else None
    required = [task for task in lesson.tasks if not task.extra]
    needed = required
    if then and names & set(work.carried_over):
        needed = [task for task in required if task.name in then["required"].split()]
    new = not_passed([task for task in required if task not in needed])
    is_new = bool(work.carried_over) and lesson.is_built_in and not then
    return LessonStanding(
        lesson, needed, not_passed(needed), new, bool(names & work.exercises.keys()), is_new
    )


def what_next(course: Sequence[LessonStanding]) -> Upcoming | None:
    """The first exercise still to do, in the furthest lesson that has been begun or after it."""
    furthest = max((place for place, standing in enumerate(course) if standing.is_begun), default=0)
    for standing in [*course[furthest:], *course[:furthest]]:
        if standing.left:
            return Upcoming(
                standing.lesson, standing.left[0], standing.left[0] if standing.is_begun else None
            )
    return None
