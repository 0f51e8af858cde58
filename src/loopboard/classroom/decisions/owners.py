"""Whose a row of decisions.csv is. A spreadsheet may have spoilt its names and its ids, but not its key."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from loopboard.classroom.decisions.history import History
from loopboard.classroom.decisions.sheet import Row, is_spoilt
from loopboard.classroom.kept import fingerprint
from loopboard.classroom.results import Result


class RowKey(NamedTuple):
    """It begins with a letter, and is plain ASCII, so no spreadsheet changes it."""

    student: str
    is_first: bool  # only a student's first row shows their decision
    file: str
    version: str  # of the history, when the row was written

    @classmethod
    def of(cls, key: str, is_first: bool, file: str, version: str) -> "RowKey":
        return cls(token(key), is_first, token(file), version)

    @classmethod
    def parse(cls, text: str) -> "RowKey | None":
        match = re.fullmatch(r"s(\w{10})-([fm])(\w{10})-v(\w+)", text.lower())
        return cls(match[1], match[2] == "f", match[3], match[4]) if match else None

    def __str__(self) -> str:
        return f"s{self.student}-{'f' if self.is_first else 'm'}{self.file}-v{self.version}"


def token(text: str) -> str:
    return fingerprint(text)[:10]


class Owners:
    def __init__(self, results: Mapping[str, Result], history: History) -> None:
        self._results, self._history = results, history
        self._by_token = {token(key): key for key in [*results, *history.keys()]}
        self._names = {_plain(result.name) for result in results.values()}

    def of(self, row: Row) -> str | None:
        """The student's key. None unless it is sure."""
        if key := RowKey.parse(row["key"]):
            return self._by_token.get(key.student)
        for fits in (_has_the_file, _has_the_id, _has_the_program, _has_the_name):
            found = [key for key, result in self._results.items() if fits(result, row)]
            if found:
                return found[0] if len(found) == 1 else None
        return None

    def name_of(self, key: str) -> str:
        return self._results[key].name if key in self._results else self._history.changes_of(key)[-1].name

    def names_another(self, row: Row, key: str) -> bool:
        """As when a row is copied for someone else, or only some columns are sorted."""
        names = [self.name_of(key), *(change.name for change in self._history.changes_of(key))]
        if not row["student"] or _plain(row["student"]) in map(_plain, names):
            return False
        if _plain(row["student"]) in self._names or not any(could_be(row["student"], n) for n in names):
            return True
        if any(is_spoilt(row["student"], name) for name in names):
            return False
        return any(is_spoilt(row["student"], result.name) for result in self._results.values())


def could_be(cell: str, written: str) -> bool:
    """Whether a code page, or a spreadsheet's idea of numbers and dates, could have made that cell."""
    if written.isascii() and not re.search("[A-Za-z]", written):
        return not re.search("[A-Za-z]{4}", cell)
    parts = re.split(r"[^\0-\x7f]+", written.casefold())
    cell, at = cell.casefold(), len(parts[0])
    for part in parts[1:-1]:
        at = cell.find(part, at + 1) + len(part) if part in cell[at + 1 :] else len(cell)
    if len(parts) == 1:
        return cell == parts[0]
    return cell.startswith(parts[0]) and cell[at + 1 :].endswith(parts[-1]) and at < len(cell)


def file_named(row: Row, result: Result | None) -> str:
    key = RowKey.parse(row["key"])
    files = [entry.file for entry in result.entries] if result else []
    if key:
        found = [file for file in files if token(file) == key.file]
    else:
        programs = {entry.program: entry.file for entry in result.candidates} if result else {}
        found = [file for file in files if file == row["file"]] or [
            file for file in files if could_be(row["file"], file) or file == programs.get(row["program"])
        ]
    return found[0] if len(found) == 1 else row["file"]


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _id_in(row: Row) -> str:
    """The first release's rows have no id, but Canvas and Moodle put it in the file's name."""
    in_the_name = re.search(r"_(\d+)_(?:\d+_|assignsubmission_)", row["file"])
    return re.sub(r"[.,]0+$", "", row["id"]) or (in_the_name[1] if in_the_name else "")


def _has_the_file(result: Result, row: Row) -> bool:
    return bool(row["file"]) and any(entry.file == row["file"] for entry in result.entries)


def _has_the_id(result: Result, row: Row) -> bool:
    theirs = result.student.lms_id.lstrip("0")
    if not theirs or _id_in(row).lstrip("0") != theirs:
        return False
    written = row["student"].removesuffix(f" ({result.student.lms_id})")
    return not written or could_be(written, result.student.own_name) or _is_the_program(result, row)


def _is_the_program(result: Result, row: Row) -> bool:
    return row["program"] in {entry.program for entry in [result.entry, *result.candidates]} - {""}


def _has_the_program(result: Result, row: Row) -> bool:
    """Two students may hand in the same program, so the name must fit too."""
    return _is_the_program(result, row) and not _id_in(row) and _is_spoilt_name(row["student"], result.name)


def _is_spoilt_name(cell: str, name: str) -> bool:
    is_number = name.isdecimal() and cell.lstrip("0") == name.lstrip("0")
    return is_number or (not name.isascii() and is_spoilt(cell, name))


def _has_the_name(result: Result, row: Row) -> bool:
    is_another_id = _id_in(row).isdecimal() and result.student.lms_id
    return _plain(row["student"]) == _plain(result.name) and not is_another_id
