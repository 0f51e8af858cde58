"""A lesson of an instructor's has the exercises that it declares, and the built-in ones that it asks for."""

from dataclasses import replace

from loopboard.checking.task import Task
from loopboard.course import content
from loopboard.course.lesson import Lesson


def built_in_tasks() -> dict[str, Task]:
    paths = sorted(content.lessons_folder().glob("*/exercises.py"))  # a site holds no lesson.md
    return {task.name: task for path in paths for task in Lesson.load(path.parent).tasks}


def with_borrowed(lessons: list[Lesson]) -> list[Lesson]:
    """An exercise counts in one lesson only: the one that declares it, or else the first to ask."""
    taken = {task.name for each in lessons for task in (each.own_tasks if each.is_own else each.tasks)}
    return [_borrowing(lesson, taken) if lesson.is_own else lesson for lesson in lessons]


def _borrowing(lesson: Lesson, taken: set[str]) -> Lesson:
    asked = lesson.asked
    wanted = [name for name in asked if name not in taken]
    on_offer = built_in_tasks() if wanted else {}
    borrowed = [on_offer[name] for name in wanted if name in on_offer]
    taken.update(wanted)
    tasks = [*lesson.own_tasks, *borrowed]
    if borrowed:
        tasks.sort(key=lambda task: asked.index(task.name) if task.name in asked else len(asked))
    return replace(lesson, tasks=tuple(tasks))
