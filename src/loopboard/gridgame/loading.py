"""Rules that live in a file, which may be edited while the game is on the screen."""

import ast
import linecache
import os
from pathlib import Path
from types import ModuleType

from loopboard.errors import UserError
from loopboard.running.runner import Program
from loopboard.storage import decode
from loopboard.wording import Message


class RulesFile:
    def __init__(self, path: Path, loaded: bytes | None = None) -> None:
        """`loaded` is what the file held when the rules in use were read from it."""
        self.path, self._loaded, self._read = path.resolve(), loaded, loaded

    @classmethod
    def behind(cls, rules: object) -> "RulesFile | None":
        """The file of an imported module."""
        name = vars(rules).get("__file__") if isinstance(rules, ModuleType) else None
        if not isinstance(rules, ModuleType) or not isinstance(name, str) or not name.endswith(".py"):
            return None
        try:
            now = Path(name).read_bytes()
        except OSError:
            return None
        linecache.cache.pop(name, None)  # the budget reads the source through it
        # In a notebook the loader notes what it read. Any other has only our first sight to go by.
        notes = getattr(rules.__loader__, "__dict__", {})
        return cls(Path(name), notes.setdefault("source_read", now))

    def newer(self) -> ModuleType | None:
        """A module of its own, if the file has changed. The one that the learner imported is left alone."""
        try:
            content = self.path.read_bytes()
        except OSError:
            if self._loaded is None:
                raise UserError(Message("grid.no-file", file=self.path.name)) from None
            return None  # the rules that we have still work
        if content == self._loaded:
            return None
        module = ModuleType(self.path.stem)
        module.__file__ = os.fspath(self.path)
        if problem := Program(decode(content)).run(vars(module)).error:
            raise UserError(Message("grid.unreadable", file=self.path.name, why=problem.reason))
        self._read = content
        return module

    def rewrites(self, name: str) -> bool:
        """Whether this function differs in the module that `newer` gave, other than in comments or layout."""
        if self._loaded is None or self._read is None:
            return False
        return _definitions(self._loaded, name) != _definitions(self._read, name)

    def accept(self) -> None:
        """The module that `newer` gave is now in use."""
        self._loaded = self._read


def _definitions(content: bytes, name: str) -> list[str]:
    try:
        statements = ast.parse(decode(content)).body
    except (SyntaxError, ValueError):
        return []
    return [ast.dump(node) for node in statements if isinstance(node, ast.FunctionDef) and node.name == name]
