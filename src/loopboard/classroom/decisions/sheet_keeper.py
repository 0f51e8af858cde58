"""Keeps decisions.csv and the history in step. Its callers hold the folder's lock."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from loopboard.classroom import spreadsheets
from loopboard.classroom.decisions import merging, sheet
from loopboard.classroom.decisions.decision import COLUMN, CONFLICT
from loopboard.classroom.decisions.history import History
from loopboard.classroom.decisions.owners import RowKey
from loopboard.classroom.decisions.sheet import Row, Sheet
from loopboard.classroom.outputs.own_files import set_aside
from loopboard.classroom.results import Result
from loopboard.errors import UserError
from loopboard.storage import read_bytes, write_atomically
from loopboard.wording import Message

_COLUMN_FOR = {
    "flag": "zero",
    "review": "total",
    "unmarked": "total",
    "candidates": "use",
    "changed": "looked",
    "conflict": "looked",
    "extra": "extra",
}


class SheetKeeper:
    def __init__(self, folder: Path, assignment: str, history: History) -> None:
        self.path = folder / sheet.FILE_NAME
        self._folder, self._assignment, self._history = folder, assignment, history
        self._data, self._sheet, self._edits = b"", Sheet(self.path), merging.Edits()
        self.news: list[Message] = []  # what has been taken from it

    def take_edits(self, results: Mapping[str, Result]) -> None:
        """UserError if it isn't understood."""
        self._data = read_bytes(self.path) if self.path.exists() else b""
        self._sheet = sheet.read(self.path, self._data)
        self._edits = merging.edits_in(self._sheet, results, self._history, self._is_foreign)
        for changes in self._edits.changes:
            self._history.add(sheet.FILE_NAME, changes)
            taken = ([n for n in change.fields if not n.startswith(CONFLICT)] for change in changes.values())
            if count := sum(map(bool, taken)):
                self.news.append(Message("sheet.taken", count=count))
            for change in () if self._sheet.is_unicode else changes.values():
                if not (comment := change.fields.get("comment") or "").isascii():
                    self.news.append(Message("sheet.unsure-letters", name=change.name, comment=comment))
        self.news += self._edits.second_thoughts

    def _is_foreign(self, row: Row) -> bool:
        """The first release let two assignments share a folder. Its rows tell only by their program."""
        if row["assignment"] or not row["program"].isalnum():
            return row["assignment"].lower() not in ("", self._assignment)
        marked_as = [path.parent.name for path in self._folder.glob(f".loopboard/*/{row['program']}.json")]
        if others := [name for name in marked_as if name != self._assignment]:  # even if it is ours too
            row.cells["assignment"] = others[0]
        return bool(row["assignment"])

    def notices(self, results: Mapping[str, Result]) -> Iterator[Message]:
        """What stays true until someone acts on it."""
        for row in self._edits.strays:
            who = row["student"] or row["file"] or row["id"]
            other = row["assignment"] if self._is_foreign(row) else ""
            yield Message("sheet.stray", who=who, assignment=other)
        absent = [key for key in self._history.keys() if key not in results]
        if names := [self._history.changes_of(k)[-1].name for k in absent if self._history.about(k).is_made]:
            here = {result.name for result in results.values()}
            names = [str(Message("decisions.namesake", name=n)) if n in here else n for n in names]
            yield Message("decisions.absent", names=names[:5], more=len(names[5:]))
        if self._history.damaged_lines:
            lines = list(map(str, self._history.damaged_lines))
            yield Message("decisions.damaged", path=str(self._history.path), lines=lines)
        for suffix in (".xlsx", ".xls", ".ods", ".numbers", ".csv.csv"):
            if (other_file := self.path.with_name("decisions" + suffix)).exists():
                yield Message("sheet.unread-file", name=other_file.name)

    def write(self, results: Mapping[str, Result]) -> bool:
        """After `take_edits`. False if it has been saved again since, which leaves it alone."""
        own = [column for column in self._sheet.columns if column.startswith(COLUMN)]
        rows = list(self._rows(results))
        own += [column for row in rows for column in row if column.startswith(COLUMN) and row[column]]
        columns = list(dict.fromkeys([*sheet.COLUMNS, *own]))
        table = [[merging.as_cell(row.get(column)) for column in columns] for row in rows]
        draft = self._folder / ".loopboard" / sheet.FILE_NAME  # and so a record of what was last written
        if self._data and not (draft.exists() and draft.read_bytes() == self._data):
            set_aside(self._folder, sheet.FILE_NAME, self._data)
            self.news += self._points_in_the_wrong_column(draft)
        spreadsheets.write(draft, [[column.removeprefix(COLUMN) for column in columns], *table])
        if (self.path.read_bytes() if self.path.exists() else b"") != self._data:
            return False
        if (data := draft.read_bytes()) != self._data:
            write_atomically(self.path, data)
            self._data = data
            self.news += self._what_was_put_right(results)
        return True

    def _points_in_the_wrong_column(self, draft: Path) -> Iterator[Message]:
        """Typed over a suggestion, where they are about to be lost."""

        def work_of(row: Row) -> object:
            key = RowKey.parse(row["key"])
            return key and (key.student, key.file, row["program"])

        last_written = {}
        with contextlib.suppress(OSError, UserError):
            last_written = {work_of(row): row for row in sheet.read(draft, draft.read_bytes()).rows}
        for row in self._sheet.rows:
            if (work := work_of(row)) and (ours := last_written.get(work)):
                for column in ("suggested_style", "if_mended"):
                    if sheet.number_in(row[column]) not in (None, sheet.number_in(ours[column])):
                        facts = {"name": ours["student"], "column": column, "text": row[column]}
                        yield Message("sheet.not-an-answer", **facts)

    def _what_was_put_right(self, results: Mapping[str, Result]) -> Iterator[Message]:
        decided = {key for key, result in results.items() if result.decision.is_made}
        if missing := decided - self._edits.present:
            yield Message("sheet.rows-put-back", count=len(missing))
        strange = [c.removeprefix(COLUMN) for c in self._sheet.columns if c.startswith(COLUMN)]
        lost = [column for column in sheet.ANSWERS[:5] if column not in self._sheet.columns]
        if strange and lost:
            yield Message("sheet.columns-put-back", lost=lost, strange=strange)

    def _rows(self, results: Mapping[str, Result]) -> Iterator[dict[str, Any]]:
        for result in results.values():
            for place, entry in enumerate(result.entries):
                if place == 0 or entry.is_candidate:
                    row = self._row(result.key, result.name, entry.file, result.stamp, place == 0)
                    row |= {"status": entry.assessment.status, "id": spreadsheet_id(result.student.lms_id)}
                    yield row | _first_row(result) if place == 0 else row
        for key in self._history.keys():
            if key not in results and (decision := self._history.about(key)).is_made:
                last = self._history.changes_of(key)[-1]
                row = self._row(key, last.name, decision.use or last.file, last.stamp, True)
                yield merging.shown(decision, []) | row | {"status": "absent"}
        for stray in self._edits.strays:
            numbers = {
                c: sheet.number_in(stray[c]) for c in ("style", "total", "suggested_style", "if_mended")
            }
            yield stray.cells | numbers | {"status": "absent", "format": sheet.FORMAT}

    def _row(self, key: str, name: str, file: str, stamp: str, is_first: bool) -> dict[str, Any]:
        return {
            "student": name,
            "file": file,
            "use": self._history.about(key).use == file or None,
            "assignment": self._assignment,
            "key": str(RowKey.of(key, is_first, file, self._history.version)),
            "program": stamp,
            "format": sheet.FORMAT,
        }


def _first_row(result: Result) -> dict[str, Any]:
    answers = merging.shown(result.decision, result.rules)
    asked = [_COLUMN_FOR[question.kind] for question in result.to_settle]
    chosen = result.entry.file == result.decision.use or result.entries is not result.submission.entries
    return answers | {
        "use": chosen or None,
        "flags": flags_text(result),
        "suggested_style": result.suggested_style if result.entry.program else None,
        "if_mended": result.suggestion,
        "to_settle": " and ".join(dict.fromkeys(asked + (["style"] if result.needs_style else []))),
    }


def flags_text(result: Result) -> str:
    return "; ".join(f"{flag.rule} (line {flag.line})" for flag in result.flags)


def spreadsheet_id(lms_id: str) -> int | str:
    """A number, where a spreadsheet would leave that number as it is."""
    is_safe = lms_id.isascii() and lms_id.isdecimal() and len(lms_id) < 12 and not lms_id.startswith("0")
    return int(lms_id) if is_safe else lms_id
