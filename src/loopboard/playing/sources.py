"""Where a program comes from: a file, which may be saved again at any time, or a cell."""

import difflib
import os
from pathlib import Path
from typing import NamedTuple

from loopboard import storage
from loopboard.course import content, workspace
from loopboard.course.assignment import Assignment
from loopboard.errors import UserError
from loopboard.marking.programs import imported_by, source_of
from loopboard.wording import Message


class Code(NamedTuple):
    name: str  # of its file
    source: str
    modules: dict[str, str]  # the learner's own, which it imports


class InCell:
    path = None

    def __init__(self, source: str, assignment: Assignment | None) -> None:
        self.name = file_name_of(assignment) if assignment else "program.py"
        self._source = source

    def read(self) -> Code:
        return Code(self.name, self._source, _modules_of(self._source, Path(), ""))

    def files(self) -> dict[str, bytes]:
        """To hand in."""
        modules = self.read().modules
        beside = {f"{name}.py": storage.read_bytes(Path(f"{name}.py")) for name in modules}
        return {self.name: self._source.encode("utf-8", "replace"), **beside}

    def from_here(self) -> str:
        return ""


class InFile:
    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".py":
            raise UserError(str(Message("playing.not-python", name=path.name or str(path))))
        self.path, self.name = path.absolute(), path.name
        self._written = path
        self._saved: dict[Path, bytes | None] = {}
        self._code: Code | None = None

    def read(self) -> Code:
        """It compares bytes, since the site's files keep no dependable time of change."""
        if self._code and all(_bytes_of(path) == data for path, data in self._saved.items()):
            return self._code
        if not self.path.exists():
            raise UserError(str(Message("playing.no-file", file=self._written.as_posix(), near=self._near())))
        data = storage.read_bytes(self.path)
        source = source_of(self.name, data, "")
        modules = _modules_of(source, self.path.parent, self.path.stem)
        wanted = set().union(*map(imported_by, [source, *modules.values()]))
        beside = [self.path.with_name(f"{name}.py") for name in wanted]
        self._saved = {path: _bytes_of(path) for path in beside} | {self.path: data}
        self._code = Code(self.name, source, modules)
        return self._code

    def files(self) -> dict[str, bytes]:
        """To hand in, exactly as they are saved."""
        paths = [self.path, *(self.path.with_name(f"{name}.py") for name in self.read().modules)]
        return {path.name: storage.read_bytes(path) for path in paths}

    def from_here(self) -> str:
        """Its path from the working directory; empty if there is none."""
        try:
            return Path(os.path.relpath(self.path)).as_posix()
        except ValueError:  # on another of Windows' drives
            return ""

    def create(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch()
        except OSError as error:
            words = Message("playing.not-created", file=self.name, why=error.strerror)
            raise UserError(str(words)) from None

    def _near(self) -> str:
        others = [path.as_posix() for where in ("*.py", "*/*.py") for path in Path().glob(where)]
        same_name = [other for other in others if other.endswith(f"/{self.name}")]
        return [*same_name, *difflib.get_close_matches(self._written.as_posix(), others, 1, 0.85), ""][0]


def file_name_of(assignment: Assignment) -> str:
    return Path(content.program_file(assignment.name)).name


def assignment_for(path: Path) -> Assignment | None:
    """By its name. A copy counts too, such as NAME-Copy1.py."""
    name = path.stem.lower().replace("-", "_")
    known = workspace.current().catalog.assignments.values()
    return next((each for each in known if name.startswith(Path(file_name_of(each)).stem)), None)


def _modules_of(source: str, folder: Path, own_name: str) -> dict[str, str]:
    modules: dict[str, str] = {}
    waiting = sorted(imported_by(source))
    for name in waiting:
        if name not in (own_name, *modules) and (path := folder / f"{name}.py").is_file():
            modules[name] = storage.read_text(path)
            waiting += sorted(imported_by(modules[name]))
    return modules


def _bytes_of(path: Path) -> bytes | None:
    try:
        return storage.read_bytes(path)
    except UserError:
        return None
