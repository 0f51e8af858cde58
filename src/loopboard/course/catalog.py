"""Every lesson's exercises, by name: the course's own, then any in the course folder."""

import difflib
from dataclasses import replace
from functools import cache
from pathlib import Path

from loopboard.checking.task import Task
from loopboard.course import content
from loopboard.course.assignment import Assignment
from loopboard.course.lesson import Lesson as Lesson
from loopboard.errors import UserError


class Catalog:
    def __init__(self, folder: Path | None = None) -> None:
        self.lessons = [_with_assignments(lesson) for lesson in lessons_in(content.lessons_folder())]
        if folder and (folder / "lessons").resolve() != content.lessons_folder().resolve():
            self.lessons += lessons_in(folder / "lessons")
        self._tasks = {task.name: task for lesson in self.lessons for task in lesson.tasks}

    def __contains__(self, name: str) -> bool:
        return name in self._tasks

    def find(self, name: str) -> Task:
        if name in self._tasks:
            return self._tasks[name]
        near = difflib.get_close_matches(name, self._tasks, 1)
        advice = [f"Did you mean {near[0]}?"] if near else []
        advice += [lesson.problem for lesson in self.lessons if lesson.problem]
        raise UserError(" ".join([f"There is no exercise called {name}.", *advice]))


@cache
def assignments() -> dict[str, Assignment]:
    return {folder.name: Assignment.load(folder) for folder in content.assignments()}


def _with_assignments(lesson: Lesson) -> Lesson:
    its_own = [each for each in assignments().values() if each.rubric.lesson == lesson.name]
    return replace(lesson, tasks=(*lesson.tasks, *its_own), is_built_in=True)


def lessons_in(home: Path) -> list[Lesson]:
    return [Lesson.load(path.parent) for path in sorted(home.glob("*/exercises.py"))]
