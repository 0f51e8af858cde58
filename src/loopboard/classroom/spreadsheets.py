"""CSV as spreadsheets write and read it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from loopboard.errors import UserError
from loopboard.storage import write_atomically

# A spreadsheet would run these as formulas, or turn them into numbers and dates.
_NOT_LEFT_ALONE = re.compile(r"[\s=+\-@']|[\d.,/:eE-]+$|(?i:true|false)$")


def write(path: Path, rows: Iterable[Iterable[object]]) -> None:
    write_atomically(path, as_text(rows))


def as_text(rows: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + file.getvalue()  # without the mark, Excel misreads accents


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_LEFT_ALONE.match(cell) and cell.strip("eE") else cell


def delimiter_of(text: str) -> str:
    """Whichever is on the most lines. Decimal commas may outnumber the semicolons, but miss the headings."""
    lines = re.sub(r'"[^"]*"', "", text[:20_000]).splitlines()

    def evenness(delimiter: str) -> tuple[int, int]:
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return counts.total(), max((count * times for count, times in counts.items()), default=0)

    return max(",;\t", key=evenness)


def read(text: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text), delimiter=delimiter_of(text))
    try:
        return [[cell.removeprefix("'") for cell in row] for row in rows]
    except csv.Error as error:
        raise UserError(f"That isn't a CSV file: {error}.") from None
