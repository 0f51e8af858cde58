"""The grades that we have written to a gradebook, so that we know them again in a later export."""

import json
from pathlib import Path

from loopboard.classroom.lms.table import number_in
from loopboard.errors import UserError
from loopboard.storage import write_atomically
from loopboard.wording import Message

# {"format": 1, "written": {column: {row's id: [each grade]}}}. Any of them may be the one that was uploaded.
_FILE = Path(".loopboard", "gradebook.json")
_FORMAT = 1


class Ledger:
    def __init__(self, out: Path, column: str) -> None:
        self._path = out / _FILE
        self._columns = _read(self._path)
        self._grades = self._columns.setdefault(column, {})

    def has(self, id: str, cell: str) -> bool:
        return number_in(cell) in self._grades.get(id, ())

    def add(self, id: str, grade: float) -> None:
        if grade not in self._grades.setdefault(id, []):
            self._grades[id].append(grade)

    def save(self) -> None:
        write_atomically(self._path, json.dumps({"format": _FORMAT, "written": self._columns}))


def _read(path: Path) -> dict[str, dict[str, list[float]]]:
    """Without a usable record no grade counts as ours, which loses nothing."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8-sig"))
        if stored["format"] <= _FORMAT:
            return {
                column: {id: list(map(float, grades)) for id, grades in rows.items()}
                for column, rows in stored["written"].items()
            }
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    raise UserError(str(Message("gradebook.newer", path=path)))
