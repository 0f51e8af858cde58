"""What a learner has done, kept in one file in their folder. Trouble with it never stops a lesson."""

import contextlib
import itertools
import json
import os
import stat
import sys
import weakref
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from loopboard.storage import write_atomically

FILE_NAME = "loopboard-progress.json"
_FORMAT = 1
_LOCK_SECONDS = 2


@dataclass
class Record:
    attempts: int = 0
    passed_at: str = ""  # the first pass
    help: int = 0  # stages of help that were opened
    saw_solution: bool = False  # before passing
    code: str = ""  # the latest answer, right or wrong
    passing_code: str = ""


class _UnusableError(Exception):
    """The file has to stay as it is."""


class Progress:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notice = ""  # about the last read or write, for the learner
        self.watchers: weakref.WeakSet[Any] = (
            weakref.WeakSet()
        )  # each has its refresh() called after a change
        self._unsaved: list[tuple[str, Callable[[Record], None]]] = []

    def records(self) -> dict[str, Record]:
        try:
            records = self._read()
        except (_UnusableError, OSError, ValueError) as trouble:
            records = {}
            self.notice = f"{FILE_NAME} can't be read ({_reason(trouble)}), so earlier work isn't shown."
        return self._with_unsaved(records)

    def get(self, name: str) -> Record:
        return self.records().get(name, Record())

    def note_attempt(self, name: str, passed: bool, code: str = "") -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")

        def change(record: Record) -> None:
            record.attempts += not code or code != record.code  # Run All isn't a new attempt
            record.code = code
            if passed:
                record.passed_at, record.passing_code = record.passed_at or now, code

        self._save(name, change)

    def note_help(self, name: str, stages: int, solution: bool) -> None:
        def change(record: Record) -> None:
            record.help = max(record.help, stages)
            record.saw_solution |= solution and not record.passed_at

        self._save(name, change)

    def _with_unsaved(self, records: dict[str, Record]) -> dict[str, Record]:
        for name, change in self._unsaved:
            change(records.setdefault(name, Record()))
        return records

    def _save(self, name: str, change: Callable[[Record], None]) -> None:
        """Changes are applied to what the file holds now, so another notebook's work stays in it."""
        self._unsaved.append((name, change))
        self.notice = ""
        try:
            if self.path.exists() and not (
                self.path.stat().st_mode & stat.S_IWUSR and os.access(self.path, os.W_OK)
            ):
                raise _UnusableError("it is read-only")
            with self._lock():
                try:
                    records = self._read()
                except ValueError:
                    records = {}
                    self.notice = (
                        f"{FILE_NAME} was damaged. It is kept as {self._set_aside()}, and a new one is begun."
                    )
                exercises = {name: asdict(record) for name, record in self._with_unsaved(records).items()}
                write_atomically(
                    self.path, json.dumps({"format": _FORMAT, "exercises": exercises}, indent=1) + "\n"
                )
            self._unsaved.clear()
        except (_UnusableError, OSError) as trouble:
            self.notice = (
                f"Your progress can't be saved in {FILE_NAME} ({_reason(trouble)}). You can carry on."
            )
        for watcher in list(self.watchers):
            watcher.refresh()

    def _lock(self) -> contextlib.AbstractContextManager[Any]:
        if sys.platform == "emscripten":  # a browser has no file locks
            return contextlib.nullcontext()
        from filelock import FileLock

        (self.path.parent / ".loopboard").mkdir(exist_ok=True)
        return FileLock(self.path.parent / ".loopboard" / "progress.lock", timeout=_LOCK_SECONDS)

    def _read(self) -> dict[str, Record]:
        """ValueError if the file is damaged."""
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] > _FORMAT:
                raise _UnusableError("a newer Loopboard wrote it")
            records = {name: Record(**entry) for name, entry in stored["exercises"].items()}
        except FileNotFoundError:
            return {}
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise ValueError("it is damaged") from None
        if any(type(getattr(r, f.name)) is not f.type for r in records.values() for f in fields(r)):
            raise ValueError("it is damaged")
        return records

    def _set_aside(self) -> str:
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{number}") for number in itertools.count(1))
        return self.path.rename(next(path for path in names if not path.exists())).name


def _reason(trouble: Exception) -> str:
    if isinstance(trouble, TimeoutError):
        return "another notebook is holding it"
    return str(getattr(trouble, "strerror", None) or trouble)
