"""Every decision ever made in a marked folder: one line of JSON for each step, only ever added to."""

import json
import os
import uuid
from collections import defaultdict
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from loopboard.classroom.decisions.decision import Change, Decision, column_of
from loopboard.errors import UserError
from loopboard.wording import Message

FILE_NAME = "decision-history.jsonl"
_FORMAT = 1
_AFTER_A_CRASH = json.dumps({"format": _FORMAT, "unfinished": True}).encode()


@dataclass(frozen=True)
class Act:
    """One step, for one student or many."""

    id: str
    time: str
    assignment: str
    source: str  # where it was made
    changes: dict[str, Change]  # by the student's key
    undoes: str = ""


class History:
    """Whoever adds to it must hold the folder's lock, and have called `catch_up` since taking it."""

    def __init__(self, folder: Path, assignment: str) -> None:
        self.path, self._assignment = folder / FILE_NAME, assignment
        self._forget()

    def _forget(self) -> None:
        self.acts: list[Act] = []
        self.damaged_lines: list[int] = []
        self._data = b""
        self._places: dict[str, int] = {}  # by an act's id
        self._by_student: dict[str, list[int]] = defaultdict(list)
        self._undone_at: dict[str, int] = {}

    def catch_up(self) -> None:
        data = self.path.read_bytes() if self.path.exists() else b""
        if not data.startswith(self._data):  # as when a backup is put back
            self._forget()
        lines = data[len(self._data) :].split(b"\n")
        if _parsed(lines[-1]):  # an editor has dropped the last line's end
            lines.append(b"")
        first = self._data.count(b"\n") + 1
        for number, (line, following) in enumerate(zip(lines, lines[1:], strict=False), first):
            stored = _parsed(line)
            if stored and stored["format"] > _FORMAT:
                raise UserError(str(Message("decisions.newer", path=str(self.path))))
            if line.strip() and _AFTER_A_CRASH not in (line.strip(), following.strip()):
                try:
                    self._note(stored or {})
                except (KeyError, TypeError, AttributeError):
                    self.damaged_lines.append(number)
        self._data = data[: len(data) - len(lines[-1])]

    def _note(self, stored: dict[str, Any]) -> None:
        changes = {key: Change(**change) for key, change in stored["changes"].items()}
        if not all(change.is_sound for change in changes.values()):
            raise TypeError
        names = ("id", "time", "assignment", "source")
        act = Act(**{name: stored[name] for name in names}, changes=changes, undoes=stored["undoes"])
        if act.assignment == self._assignment and act.id not in self._places:
            self._places[act.id] = place = len(self.acts)
            self.acts.append(act)
            for key in changes:
                self._by_student[key].append(place)
            if act.undoes:
                self._undone_at[act.undoes] = place

    def add(self, source: str, changes: dict[str, Change], undoes: str = "") -> Act:
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        act = Act(uuid.uuid4().hex[:8], time, self._assignment, source, changes, undoes)
        line = json.dumps({"format": _FORMAT} | asdict(act)).encode() + b"\n"
        with self.path.open("ab") as file:
            if file.tell() > len(self._data):
                line = b"\n" + _AFTER_A_CRASH + b"\n" + line
            elif self._data and not self._data.endswith(b"\n"):
                line = b"\n" + line
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self.catch_up()
        return act

    def undo(self, act_id: str, source: str) -> Act:
        standing = self.standing()
        place = next((i for i, act in enumerate(standing) if act.id == act_id), None)
        if place is None:
            raise UserError(str(Message("decisions.nothing-to-undo")))
        for key, change in standing[place].changes.items():
            for later in (act.changes[key] for act in standing[place + 1 :] if key in act.changes):
                if again := sorted(later.fields.keys() & change.fields.keys() - {"looked"}):
                    facts = {"name": change.name, "column": column_of(again[0])}
                    raise UserError(str(Message("decisions.changed-since", **facts)))
        touched = {key: Change(c.name, c.file, c.stamp, {}) for key, c in standing[place].changes.items()}
        return self.add(source, touched, undoes=act_id)

    def standing(self) -> list[Act]:
        """Those that haven't been undone, oldest first."""
        return [act for act in self.acts if not act.undoes and act.id not in self._undone_at]

    @property
    def version(self) -> str:
        return self.acts[-1].id if self.acts else "0"

    def keys(self) -> list[str]:
        return list(self._by_student)

    def changes_of(self, key: str) -> list[Change]:
        """Undone ones too."""
        return [self.acts[place].changes[key] for place in self._by_student.get(key, ())]

    def about(self, key: str, version: str | None = None) -> Decision:
        """What stands, or what stood at that version. Nothing stood at one that isn't this history's."""
        last = len(self.acts) if version is None else self._places.get(version, -1)
        decision = Decision()
        for place in self._by_student.get(key, ()):
            act = self.acts[place]
            if place <= last and self._undone_at.get(act.id, last + 1) > last:
                decision = decision.after(act.changes[key])
        return decision


def _parsed(line: bytes) -> dict[str, Any] | None:
    try:
        stored = json.loads(line)
    except ValueError:
        return None
    return stored if isinstance(stored, dict) and isinstance(stored.get("format"), int) else None
