"""One lesson: its exercises, and where its other files are."""

import runpy
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from random import Random

from loopboard.checking.questions import Question
from loopboard.checking.task import Task
from loopboard.errors import UserError
from loopboard.practice import Topic, problems

Worksheet = Callable[[Random], Sequence[Question]]


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    tasks: tuple[Task, ...] = ()
    introduces: tuple[str, ...] = ()
    previews: tuple[str, ...] = ()  # Python that it only shows
    own_worksheet: Worksheet | None = None
    problem: str = ""  # why its file didn't load
    folders: tuple[Path, ...] = ()  # an instructor's copy comes before the built-in one
    is_built_in: bool = False  # or a copy of one, under the same name

    @classmethod
    def load(cls, *folders: Path) -> "Lesson":
        lesson = cls(folders[0].name, folders[0].name, folders=folders)
        if path := lesson.file("exercises.py"):
            return replace(_declared_in(path.resolve(), path.stat().st_mtime_ns), folders=folders)
        return lesson

    @property
    def folder(self) -> Path:
        return self.folders[0]

    def file(self, name: str) -> Path | None:
        """What a copy of a lesson lacks is taken from the original."""
        return next((folder / name for folder in self.folders if (folder / name).exists()), None)

    @property
    def source(self) -> Path | None:
        """Its text: Markdown, or a notebook."""
        return self.file("lesson.md")

    @property
    def topic(self) -> Topic | None:
        """For %practice. UserError if its file doesn't load."""
        path = self.file("practice.py")
        return _load_topic(path.resolve(), path.stat().st_mtime_ns) if path else None

    @property
    def worksheet(self) -> Worksheet | None:
        return self.own_worksheet or (partial(problems.worksheet, self.topic) if self.topic else None)


@lru_cache(maxsize=200)
def _declared_in(path: Path, _changed: int) -> Lesson:
    """A slip in one instructor's file mustn't stop the other lessons."""
    name = path.parent.name
    try:
        declared = runpy.run_path(str(path))
        tasks = tuple(declared.get("EXERCISES", [None]))
        if not all(isinstance(task, Task) for task in tasks):
            raise UserError("It needs a list of exercises called EXERCISES.")
        introduces, previews = (tuple(declared.get(key, ())) for key in ("INTRODUCES", "PREVIEWS"))
        title = str(declared.get("TITLE", name))
        return Lesson(name, title, tasks, introduces, previews, declared.get("worksheet"))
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
