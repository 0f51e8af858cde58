"""decisions.csv as a file: its rows, however a spreadsheet has saved them."""

import contextlib
import locale
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from loopboard.classroom import spreadsheets
from loopboard.classroom.decisions.decision import COLUMN, MOST_POINTS
from loopboard.errors import UserError
from loopboard.marking.rubric import rounded
from loopboard.storage import decode, encoding_of
from loopboard.wording import Message

FILE_NAME = "decisions.csv"
FORMAT = 2
ANSWERS = ("zero", "style", "total", "use", "comment", "mended", "extra", "looked")
COLUMNS = (
    *("student", "file", "status", "flags", "suggested_style"),
    *ANSWERS,
    *("if_mended", "to_settle", "id", "assignment", "key", "program", "format"),
)
_YES, _NO = ("yes", "y", "x", "1", "true"), ("no", "n", "0", "false")
_CODE_PAGES = [f"cp{number}" for number in (1252, 1250, 1251, *range(1253, 1259), 874, 932, 936, 949, 950)]
_FAILED_FORMULA = re.compile(r"#[A-Z/0]+[?!]|#N/A|Err:\d+")


@dataclass
class Row:
    number: int
    cells: dict[str, str]  # by column; the instructor's own begin with COLUMN
    answers: dict[str, Any]  # for each column there that is theirs to fill; None if it is empty

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def is_filled(self) -> bool:
        return any(answer is not None for answer in self.answers.values())


@dataclass
class Sheet:
    path: Path
    rows: list[Row] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    is_unicode: bool = True

    def refusal(self, problem: Message, *rows: Row | int) -> UserError:
        numbers = [str(row if isinstance(row, int) else row.number) for row in rows]
        return UserError(str(Message("sheet.refused", path=str(self.path), rows=numbers, problem=problem)))


def read(path: Path, data: bytes) -> Sheet:
    """UserError unless all of it is understood."""
    sheet = Sheet(path)
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise sheet.refusal(Message("sheet.workbook"))
    sheet.is_unicode = encoding_of(data, _own_code_page()).startswith("utf") and not data.isascii()
    table = _table(decode(data, _own_code_page()), sheet)
    tops = [i for i, cells in enumerate(table) if _is_heading(cells)]
    if not tops:
        if any(map(any, table)):
            raise sheet.refusal(Message("sheet.no-headings"))
        return sheet
    width = max(map(len, table))
    for i, cells in enumerate(table):
        if i in tops or i == 0:  # sorting can leave rows above the headings
            heads = _headings(table[i if i in tops else tops[0]], width, sheet)
        is_a_title = i < tops[0] and sum(map(bool, cells)) < 3
        if i not in tops and any(cells) and not is_a_title:
            sheet.rows.append(_row(sheet, i + 1, dict(zip(heads, cells, strict=False))))
    formats = [number for row in sheet.rows if (number := number_in(row["format"]))]
    if min(formats, default=FORMAT) > FORMAT:  # one row alone may be a sum
        raise sheet.refusal(Message("sheet.newer"))
    headed = [head for head, text in zip(heads, table[tops[-1]], strict=False) if text]
    used = [column for row in sheet.rows for column, text in row.cells.items() if text]
    sheet.columns = list(dict.fromkeys([*headed, *used]))
    return sheet


def _own_code_page() -> str:
    """A CSV file doesn't name its code page. Excel uses the computer's."""
    return locale.getencoding() if locale.getencoding() in _CODE_PAGES else "cp1252"


def is_spoilt(cell: str, written: str) -> bool:
    """Whether that cell is what we wrote, saved in a code page that lacks its letters or isn't ours."""
    texts = {written, re.sub("[\U00010000-\U0010ffff]", "??", written)}  # as Windows saves an emoji
    saved = {text.encode(page, "replace") for text in texts for page in ("ascii", *_CODE_PAGES)}
    return any(data.decode(_own_code_page(), "replace").strip() == cell for data in saved)


def _table(text: str, sheet: Sheet) -> list[list[str]]:
    try:
        table = spreadsheets.read(text)
        # A spreadsheet that expects semicolons shows each whole row in its first cell, and may save it so.
        if table and not any(map(_is_heading, table)) and not any(any(cells[1:]) for cells in table):
            table = spreadsheets.read("\n".join(cells[0] if cells else "" for cells in table))
    except UserError as error:
        raise sheet.refusal(Message("files.refused", why=str(error))) from None
    return [[cell.strip() for cell in cells] for cells in table]


def _column(heading: str) -> str:
    name = re.sub(r"[\s_-]+", "_", heading.strip("\ufeff ").lower())
    return name if name in COLUMNS else COLUMN + heading


def _is_heading(cells: list[str]) -> bool:
    ours = set(map(_column, cells)) & set(COLUMNS)
    return bool(ours & {"student", "file", "id", "key"} and ours & set(ANSWERS))


def _headings(cells: list[str], width: int, sheet: Sheet) -> list[str]:
    padded = cells + [""] * (width - len(cells))
    heads = [_column(text or f"column {place}") for place, text in enumerate(padded, 1)]
    for place, head in enumerate(heads):
        if head in heads[:place]:
            if not head.startswith(COLUMN):
                raise sheet.refusal(Message("sheet.column-twice", column=head))
            heads[place] = f"{head} {place + 1}"
    return heads


def _row(sheet: Sheet, number: int, cells: dict[str, str]) -> Row:
    answers: dict[str, Any] = {}
    for column, text in cells.items():
        if "\n" in text and column != "comment" and not column.startswith(COLUMN) and text.count(",") > 9:
            raise sheet.refusal(Message("sheet.open-quote"), number)
        if column not in ANSWERS and not column.startswith(COLUMN):
            continue
        answers[column] = text or None
        if column == "comment" and _FAILED_FORMULA.fullmatch(text):
            raise sheet.refusal(Message("sheet.formula", text=text), number)
        if text and column in ("style", "total"):
            answers[column] = number_in(text)
            if answers[column] is None:
                raise sheet.refusal(Message("decisions.bad-points", column=column, text=text), number)
        elif text and column in ANSWERS and column != "comment":
            if text.lower() not in _YES + _NO:
                raise sheet.refusal(Message("sheet.bad-choice", column=column, text=text), number)
            if (column, text) == ("zero", "0") and cells.get("key"):  # format 1 took it for no
                raise sheet.refusal(Message("sheet.zero-as-0"), number)
            answers[column] = text.lower() in _YES
    return Row(number, cells, answers)


def number_in(text: str) -> float | None:
    with contextlib.suppress(ValueError):
        number = float(unicodedata.normalize("NFKC", text).replace(",", "."))
        if 0 <= number < MOST_POINTS and "_" not in text:
            return rounded(number)
    return None
