"""One lesson: its exercises, and where its other files are."""

import json
import re
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from loopboard.checking.questions import Question
from loopboard.checking.task import Task
from loopboard.errors import UserError
from loopboard.phrases import listed
from loopboard.practice import Topic, problems
from loopboard.storage import read_text

Worksheet = Callable[[Random], Sequence[Question]]
_ASKED = re.compile(r"(?mi)^[ \t]*%%? *(?:check|question) +([\w-]+)")
_NAMES = {
    "lesson.md": r"lessons?(\.md|\.markdown|\.txt)+",
    "exercises.py": r"exercises?(\.py)+(\.txt)?",
    "practice.py": r"practice\.py(\.py|\.txt)?",
    "plan.md": r"plan\.md(\.md|\.txt)?",
}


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
    is_own: bool = False  # the course's folder has files for it
    stray_notebook: Path | None = None  # its text, if that isn't in its folder

    @classmethod
    def load(cls, *folders: Path, stray_notebook: Path | None = None) -> "Lesson":
        lesson = cls(folders[0].name, "", folders=folders)
        if path := lesson.file("exercises.py"):
            lesson = _declared_in(path.resolve(), _version(path))
        lesson = replace(lesson, name=folders[0].name, folders=folders, stray_notebook=stray_notebook)
        lesson = replace(lesson, problem=_misnamed_in(folders[0], stray_notebook) or lesson.problem)
        if lesson.title and path and path.parent == folders[0]:
            return lesson
        return replace(lesson, title=lesson.heading or lesson.title or lesson.name)

    @property
    def heading(self) -> str:
        """The first line of its text, if that is a title."""
        return self._outline().heading

    @property
    def asked(self) -> list[str]:
        """The exercises that its text has a cell for, in order."""
        return self._outline().asked

    def _outline(self) -> "_Outline":
        try:
            return _outline_of(path, _version(path)) if (path := self.source) else _Outline("", [])
        except (UserError, ValueError, LookupError, TypeError):
            return _Outline("", [])  # making its notebook says what is wrong

    @property
    def own_tasks(self) -> tuple[Task, ...]:
        """Those declared in its first folder."""
        path = self.folder / "exercises.py"
        return _declared_in(path.resolve(), _version(path)).tasks if path.exists() else ()

    @property
    def folder(self) -> Path:
        return self.folders[0]

    def file(self, name: str) -> Path | None:
        """What a copy of a lesson lacks is taken from the original."""
        return next((folder / name for folder in self.folders if (folder / name).exists()), None)

    @property
    def source(self) -> Path | None:
        """Its text: Markdown, or a notebook."""
        if self.stray_notebook:
            return self.stray_notebook
        for found in filter(None, map(texts_in, self.folders)):
            if len(found) > 1:
                both = listed(path.name for path in found)
                raise UserError(f"lessons/{self.name} has {both}. Keep one, as lesson.md or lesson.ipynb.")
            return found[0]
        return None

    @property
    def notebook(self) -> str:
        """What a learner opens."""
        return f"{self.name}.ipynb"

    @property
    def rules(self) -> dict[str, Path]:
        """The modules that `GridGame("NAME")` loads, by name."""
        return {p.stem: p for folder in reversed(self.folders) for p in sorted(folder.glob("rules/*.py"))}

    @property
    def topic(self) -> Topic | None:
        """For %practice. UserError if its file doesn't load."""
        path = self.file("practice.py")
        return _load_topic(path.resolve(), _version(path)) if path else None

    @property
    def worksheet(self) -> Worksheet | None:
        return self.own_worksheet or (partial(problems.worksheet, self.topic) if self.topic else None)


def texts_in(folder: Path) -> list[Path]:
    """The files that could be a lesson's text. A notebook may have any name, if it is the only one."""
    named = [folder / name for name in ("lesson.md", "lesson.ipynb") if (folder / name).is_file()]
    return named or sorted(folder.glob("[!.]*.ipynb"))


def name_meant(path: Path) -> str:
    """Of a lesson's file. Notepad adds .txt, and Windows hides it."""
    return next((name for name, slips in _NAMES.items() if re.fullmatch(slips, path.name.lower())), "")


def _misnamed_in(folder: Path, stray_notebook: Path | None) -> str:
    """Or the lesson would go out without it, or with the built-in file in its place."""
    for path in sorted(folder.glob("*.*")):
        meant = name_meant(path)
        has_a_text = meant == "lesson.md" and (stray_notebook or texts_in(folder))
        if meant and not has_a_text and not (folder / meant).exists():
            return f"In lessons/{folder.name}, rename {path.name} to {meant}."
    return ""


def _version(path: Path) -> object:
    found = path.stat()
    return found.st_mtime_ns, found.st_size


class _Outline(NamedTuple):
    heading: str
    asked: list[str]


@lru_cache(maxsize=200)
def _outline_of(path: Path, _version: object) -> _Outline:
    """Quicker than making its cells, and needs no jupytext."""
    opening = code = read_text(path)
    if path.suffix == ".ipynb":
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(code)["cells"]]
        opening = next((text for kind, text in cells if kind == "markdown"), "")
        code = "\n".join(text for kind, text in cells if kind == "code")
    heading = re.search(r"(?m)^# (.+)", opening.partition("```")[0])
    return _Outline(heading[1].strip() if heading else "", list(dict.fromkeys(_ASKED.findall(code))))


def run_source(source: str, path: Path) -> dict[str, Any]:
    """Its variables. Not by runpy, which reads only UTF-8. Dataclasses look their module up as it runs."""
    module = ModuleType(f"lesson {path}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    finally:
        del sys.modules[module.__name__]
    return vars(module)


@lru_cache(maxsize=200)
def _declared_in(path: Path, _version: object) -> Lesson:
    """A slip in one instructor's file mustn't stop the other lessons."""
    name = path.parent.name
    try:
        declared = run_source(read_text(path), path)
        tasks = tuple(declared.get("EXERCISES", [None]))
        if not all(isinstance(task, Task) for task in tasks):
            raise UserError("It needs a list of exercises called EXERCISES.")
        introduces, previews = (tuple(declared.get(key, ())) for key in ("INTRODUCES", "PREVIEWS"))
        title = str(declared.get("TITLE", ""))
        return Lesson(name, title, tasks, introduces, previews, declared.get("worksheet"))
    except (Exception, SystemExit) as error:
        return Lesson(name, name, problem=_why_it_did_not_load(path, error))


@lru_cache(maxsize=200)
def _load_topic(path: Path, _version: object) -> Topic:
    try:
        topic = run_source(read_text(path), path).get("TOPIC")
        if not isinstance(topic, Topic):
            raise UserError("It needs a Topic called TOPIC.")
    except (Exception, SystemExit) as error:
        raise UserError(_why_it_did_not_load(path, error)) from None
    return topic


def _why_it_did_not_load(path: Path, error: BaseException) -> str:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, error = [error.lineno], UserError(error.msg)
    where = f" (line {lines[-1]})" if lines else ""
    return f"lessons/{path.parent.name}/{path.name} didn't load{where}: {error}"
