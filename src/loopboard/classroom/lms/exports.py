"""A gradebook as a system exported it: which system's it is, and which column is this assignment's."""

import re
from pathlib import Path
from typing import NamedTuple

from loopboard.classroom.lms import SYSTEMS
from loopboard.classroom.lms.system import Column, Row, System, words_in
from loopboard.classroom.lms.table import Table
from loopboard.errors import UserError
from loopboard.storage import read_bytes
from loopboard.wording import Message

_MOST_LINES_ABOVE = 10  # a spreadsheet's owner may have put a title over the headings
# What a column may be called besides the assignment's title, and still be nothing but the assignment.
_PLAIN_WORDS = set("a assignment game homework hw lab p pa program programming project the week".split())


class Export(NamedTuple):
    path: Path
    system: System
    table: Table
    column: Column
    rows: list[Row]

    @property
    def heading(self) -> str:
        return self.table.heads[self.column.at]


def read(path: Path, title: str, wanted: str) -> Export:
    """`wanted` is the column that the instructor has named, if any."""
    system, table = _recognise(path)
    columns = system.columns(table)
    if not columns:
        raise UserError(str(Message("gradebook.no-column", path=path, system=system.title)))
    if wanted:
        fitting = _called(wanted, columns, table)
    else:
        fitting = columns if system.exports_one_assignment else _titled(title, columns)
    if len(fitting) != 1:
        names = [f'"{legible(table.heads[column.at])}"' for column in fitting or columns]
        facts = {"path": path, "names": names, "title": wanted or title, "system": system.title}
        raise UserError(str(Message(f"gradebook.{'which' if fitting else 'no-such'}-column", **facts)))
    (column,) = fitting
    if column.problem:
        raise UserError(f"{path}: {legible(str(column.problem))}")
    rows = system.rows(table, column)
    if askew := [line for line in table.lines if table.is_askew(line)]:
        raise UserError(str(Message("gradebook.askew", path=path, row=askew[0] + 1)))
    return Export(path, system, table, column, rows)


def _recognise(path: Path) -> tuple[System, Table]:
    data = read_bytes(path)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise UserError(str(Message("gradebook.workbook", path=path)))
    try:
        tables = [Table(data, delimiter) for delimiter in ",;\t|"]
    except UnicodeError:
        tables = []
    for line in range(_MOST_LINES_ABOVE):
        for table in sorted((each.headed_by(line) for each in tables), key=lambda each: -len(each.heads)):
            # Moodle is last, as its worksheet is known by shape rather than by headings.
            for system in reversed(SYSTEMS.values()):
                if len(table.heads) > 1 and system.made(table):
                    return system, table
    raise UserError(str(Message("gradebook.unknown", path=path)))


def _called(wanted: str, columns: list[Column], table: Table) -> list[Column]:
    """Part of a heading will do, but "HW 1" is no part of "HW 10"."""
    words = words_in(wanted)
    part = re.compile(" ?".join(rf"\b{word}\b" if word.isdecimal() else " ?".join(word) for word in words))
    return (
        [c for c in columns if wanted.strip() == table.heads[c.at]]
        or [c for c in columns if words in (words_in(table.heads[c.at]), words_in(c.title), (c.id,))]
        or [c for c in columns if words and _besides(words, words_in(table.heads[c.at])) is not None]
        or [c for c in columns if words and part.search(" ".join(words_in(table.heads[c.at])))]
    )


def _titled(title: str, columns: list[Column]) -> list[Column]:
    """A like name may be a quiz's, and a lone column may be the midterm."""
    words = words_in(title)
    if exact := [c for c in columns if "".join(words_in(c.title)) == "".join(words)]:
        return exact
    alike = [(c, rest) for c in columns if (rest := _besides(words, words_in(c.title))) is not None]
    if len(alike) == 1 and all(word.isdecimal() or word in _PLAIN_WORDS for word in alike[0][1]):
        return [alike[0][0]]
    return []


def _besides(part: tuple[str, ...], whole: tuple[str, ...]) -> tuple[str, ...] | None:
    """The other words, if `whole` has these in a row."""
    for start in range(len(whole)):
        if whole[start : start + len(part)] == part:
            return whole[:start] + whole[start + len(part) :]
    return None


def legible(text: str) -> str:
    """Without the bytes that had no letter."""
    return text.encode("utf-8", "replace").decode("utf-8")
