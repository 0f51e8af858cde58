"""The grades that we have written to a gradebook, so that we know them again in a later export."""

import contextlib
import json
from pathlib import Path

from loopboard.classroom.lms.table import number_in
from loopboard.errors import UserError
from loopboard.storage import read_text, write_atomically
from loopboard.wording import Message

# {"format": 1, "written": {column: {row's id: [each grade]}}}. Any of them may be the one that was uploaded.
_FILE = Path(".loopboard", "gradebook.json")
_FORMAT = 1


class Ledger:
    def __init__(self, out: Path, column: str) -> None:
        self._path = out / _FILE
        self._columns = _read(self._path) if self._path.is_file() else {}
        self._grades = self._columns.setdefault(column, {})

    def has(self, id: str, cell: str) -> bool:
        return number_in(cell) in self._grades.get(id, ())

    def add(self, id: str, grade: float) -> None:
        if grade not in self._grades.setdefault(id, []):
            self._grades[id].append(grade)

    def save(self) -> None:
        write_atomically(self._path, json.dumps({"format": _FORMAT, "written": self._columns}))


def _read(path: Path) -> dict[str, dict[str, list[float]]]:
    text, trouble = read_text(path), "gradebook.damaged-record"
    with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
        stored = json.loads(text)
        if stored["format"] > _FORMAT:
            trouble = "gradebook.newer"
        else:
            return {
                column: {id: list(map(float, grades)) for id, grades in rows.items()}
                for column, rows in stored["written"].items()
            }
    raise UserError(str(Message(trouble, path=path)))
