"""Every lesson's exercises, by name: the course's own, then any in the course folder."""

import difflib
import runpy
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from pathlib import Path
from random import Random

from loopboard.checking.questions import Question
from loopboard.checking.task import Task
from loopboard.course import content
from loopboard.course.assignment import Assignment
from loopboard.errors import UserError
from loopboard.practice import Topic, problems

Worksheet = Callable[[Random], Sequence[Question]]


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    tasks: tuple[Task, ...] = ()
    introduces: tuple[str, ...] = ()
    own_worksheet: Worksheet | None = None
    problem: str = ""  # why its file didn't load
    folder: Path | None = None
    is_built_in: bool = False

    @property
    def topic(self) -> Topic | None:
        """For %practice. UserError if its file doesn't load."""
        path = self.folder and self.folder / "practice.py"
        return _load_topic(path, path.stat().st_mtime_ns) if path and path.exists() else None

    @property
    def worksheet(self) -> Worksheet | None:
        return self.own_worksheet or (partial(problems.worksheet, self.topic) if self.topic else None)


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
    return [_load(path.resolve(), path.stat().st_mtime_ns) for path in sorted(home.glob("*/exercises.py"))]


@lru_cache(maxsize=200)
def _load(path: Path, _changed: int) -> Lesson:
    """A slip in one instructor's file mustn't stop the other lessons."""
    name = path.parent.name
    try:
        declared = runpy.run_path(str(path))
        tasks = tuple(declared.get("EXERCISES", [None]))
        if not all(isinstance(task, Task) for task in tasks):
            raise UserError("It needs a list of exercises called EXERCISES.")
        title, introduces = str(declared.get("TITLE", name)), tuple(declared.get("INTRODUCES", ()))
        return Lesson(name, title, tasks, introduces, declared.get("worksheet"), folder=path.parent)
    except Exception as error:
        return Lesson(name, name, problem=_why_it_did_not_load(path, error))


@lru_cache(maxsize=200)
def _load_topic(path: Path, _changed: int) -> Topic:
    try:
        topic = runpy.run_path(str(path)).get("TOPIC")
        if not isinstance(topic, Topic):
            raise UserError("It needs a Topic called TOPIC.")
    except Exception as error:
        raise UserError(_why_it_did_not_load(path, error)) from None
    return topic


def _why_it_did_not_load(path: Path, error: Exception) -> str:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    where = f" (line {lines[-1]})" if lines else ""
    return f"lessons/{path.parent.name}/{path.name} didn't load{where}: {error}"
