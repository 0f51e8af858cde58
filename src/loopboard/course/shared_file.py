"""A learner's JSON file that several notebooks may change. Trouble with it never stops a lesson."""

import contextlib
import itertools
import json
import os
import stat
import sys
import weakref
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args, get_origin

from loopboard.storage import write_atomically

_LOCK_SECONDS = 2
T = TypeVar("T")


class _UnusableError(Exception):
    """The file has to stay as it is."""


class SharedFile(Generic[T]):
    """A subclass says how its contents are read and written."""

    format: int

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice = ""  # about the last read or write, for the learner
        self.watchers: weakref.WeakSet[Any] = weakref.WeakSet()  # their refresh() is called after a change
        self._unsaved: list[Callable[[T], object]] = []

    def _empty(self) -> T:
        raise NotImplementedError

    def _parsed(self, stored: dict[str, Any]) -> T:
        """Any format up to its own. What is damaged raises ValueError, KeyError or TypeError."""
        raise NotImplementedError

    def _stored(self, contents: T) -> dict[str, Any]:
        raise NotImplementedError

    def read(self) -> T:
        try:
            contents = self._read()
        except (_UnusableError, OSError, ValueError) as trouble:
            contents = self._empty()
            self.notice = f"{self.path.name} can't be read ({_reason(trouble)}), so earlier work isn't shown."
        return self._with_unsaved(contents)

    def save(self, change: Callable[[T], object]) -> None:
        """Changes are applied to what the file holds now, so another notebook's work stays in it."""
        self._unsaved.append(change)
        self.notice, name = "", self.path.name
        try:
            if self.path.exists() and not (
                self.path.stat().st_mode & stat.S_IWUSR and os.access(self.path, os.W_OK)
            ):
                raise _UnusableError("it is read-only")
            with self._lock():
                try:
                    contents = self._read()
                except ValueError:
                    contents = self._empty()
                    self.notice = (
                        f"{name} was damaged. It is kept as {self._set_aside()}, and a new one is begun."
                    )
                stored = {"format": self.format, **self._stored(self._with_unsaved(contents))}
                write_atomically(self.path, json.dumps(stored, indent=1) + "\n")
            self._unsaved.clear()
        except (_UnusableError, OSError) as trouble:
            self.notice = f"Your progress can't be saved in {name} ({_reason(trouble)}). You can carry on."
        for watcher in list(self.watchers):
            watcher.refresh()

    def _with_unsaved(self, contents: T) -> T:
        for change in self._unsaved:
            change(contents)
        return contents

    def _lock(self) -> contextlib.AbstractContextManager[Any]:
        if sys.platform == "emscripten":  # a browser has no file locks
            return contextlib.nullcontext()
        from filelock import FileLock

        (self.path.parent / ".loopboard").mkdir(exist_ok=True)
        return FileLock(self.path.parent / ".loopboard" / "progress.lock", timeout=_LOCK_SECONDS)

    def _read(self) -> T:
        """ValueError if the file is damaged."""
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] > self.format:
                raise _UnusableError("a newer Loopboard wrote it")
            return self._parsed(stored)
        except FileNotFoundError:
            return self._empty()
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError("it is damaged") from None

    def _set_aside(self) -> str:
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{number}") for number in itertools.count(1))
        return self.path.rename(next(path for path in names if not path.exists())).name


def build(kind: Any, stored: Any) -> Any:
    """JSON as this type, which may be a dataclass. TypeError if any part of it is something else."""
    origin, inner = get_origin(kind), get_args(kind)
    if is_dataclass(kind) and isinstance(kind, type):
        types = {field.name: field.type for field in fields(kind)}
        return kind(**{name: build(types[name], value) for name, value in stored.items()})
    if origin is dict:
        return {name: build(inner[1], value) for name, value in stored.items()}
    if origin is list and type(stored) is list:
        return [build(inner[0], value) for value in stored]
    if origin is list or type(stored) not in (inner or [kind]):
        raise TypeError(kind)
    return stored


def _reason(trouble: Exception) -> str:
    if isinstance(trouble, TimeoutError):
        return "another notebook is holding it"
    return str(getattr(trouble, "strerror", None) or trouble)
