"""decisions.csv: what the instructor has settled. A regrade updates the rows, and loses no answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loopboard.classroom import spreadsheets
from loopboard.errors import UserError
from loopboard.marking.rubric import rounded
from loopboard.storage import read_text

FILE_NAME = "decisions.csv"
_FORMAT = "1"
HINTS = ("student", "file", "status", "flags", "suggested_style")
_ANSWERS = ("zero", "style", "total", "use", "comment")
_OURS = ("program", "format")
_YES, _NO = ("yes", "y", "x", "1", "true"), ("no", "n", "0", "false")


@dataclass
class Decision:
    zero: bool | None = None
    style: float | None = None
    total: float | None = None
    use: bool | None = None
    comment: str = ""
    program: str = ""  # the fingerprint of what was decided about
    cells: dict[str, str] = field(default_factory=dict)

    @property
    def is_made(self) -> bool:
        return any(text.strip() for name, text in self.cells.items() if name not in HINTS + _OURS)


class Decisions:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._columns = [*HINTS, *_ANSWERS, *_OURS]
        self._by_file: dict[str, Decision] = {}
        self.reload()

    def reload(self) -> None:
        rows = spreadsheets.read(read_text(self._path)) if self._path.exists() else []
        rows = [[cell.strip() for cell in row] for row in rows]
        top = next((i for i, row in enumerate(rows) if "file" in map(str.lower, row)), None)
        if top is None:
            if any(map(any, rows)):
                raise UserError(
                    f"{self._path} has lost its row of headings. Put it back, or delete the file."
                )
            return
        heads = [head.lower() if head.lower() in self._columns else head for head in rows[top]]
        self._columns += [head for head in heads if head and head not in self._columns]
        for number, row in enumerate(rows[top + 1 :], top + 2):
            cells = dict(zip(heads, row, strict=False))
            if cells.get("file") and cells["file"].lower() != "file":
                self._by_file[cells["file"]] = self._understood(cells, f"{self._path}, row {number}")

    def _understood(self, cells: dict[str, str], where: str) -> Decision:
        def choice(name: str) -> bool | None:
            text = cells.get(name, "").lower()
            if text not in ("", *_YES, *_NO):
                raise UserError(f"{where}: {name} should be yes, no or empty, not {cells[name]}.")
            return text in _YES if text else None

        def number(name: str) -> float | None:
            try:
                value = float(cells[name].replace(",", ".")) if cells.get(name) else None
            except ValueError:
                value = math.nan
            if value is not None and not 0 <= value < 100_000:
                raise UserError(f"{where}: {name} should be a number from 0 up, or empty, not {cells[name]}.")
            return value

        if (number("format") or 1) > int(_FORMAT):
            raise UserError(f"{where} is from a newer Loopboard.")
        answers = choice("zero"), number("style"), number("total"), choice("use")
        return Decision(*answers, cells.get("comment", ""), cells.get("program", ""), cells)

    def about(self, file: str, student: str = "", program: str = "") -> Decision:
        """A file that has moved, as from a zip to a folder, is known again by its owner and its contents."""
        if file not in self._by_file and program:
            for old, decision in self._by_file.items():
                if decision.program == program and decision.cells.get("student") == student:
                    self._by_file[file] = self._by_file.pop(old)
                    break
        return self._by_file.get(file, Decision())

    def save(self, hints: Sequence[dict[str, object]]) -> None:
        rows: list[dict[str, object]] = []
        for hint in hints:
            decision = self.about(str(hint["file"]))
            rows.append(
                {
                    **decision.cells,
                    **hint,
                    "program": decision.is_made and decision.program or hint["program"],
                }
            )
        present = {hint["file"] for hint in hints}
        rows += [
            {**d.cells, "status": "absent"}
            for file, d in self._by_file.items()
            if file not in present and d.is_made
        ]
        for row in rows:
            decision = self.about(str(row["file"]))
            row.update(format=int(_FORMAT), style=_plain(decision.style), total=_plain(decision.total))
        spreadsheets.write(
            self._path, [self._columns, *([row.get(name, "") for name in self._columns] for row in rows)]
        )


def _plain(number: float | None) -> float | None:
    return None if number is None else rounded(number)
