"""Fills in a Canvas gradebook or a Moodle worksheet. Every byte but the grades stays as it was."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from loopboard.classroom.options import Options
from loopboard.classroom.spreadsheets import delimiter_of
from loopboard.classroom.students import Student
from loopboard.errors import UserError
from loopboard.phrases import count_of, listed
from loopboard.storage import encoding_of, read_bytes, write_atomically

_PARTICIPANT = re.compile(r"\D*[^\d\s]\D*?(\d+)\D*")  # "Participant 17", in any language


class Gradebook:
    def __init__(self, path: Path, title: str, column: str = "") -> None:
        data = read_bytes(path)
        self._encoding = encoding_of(data)
        try:  # bytes that it lacks pass through untouched
            self._text = data.decode(self._encoding, "surrogateescape")
        except UnicodeError:
            raise UserError(f"{path} isn't a CSV file.") from None
        self._delimiter = delimiter_of(self._text)
        spans = list(self._spans())
        rows = [[self._cell(span) for span in row] for row in spans]
        top = next((i for i, row in enumerate(rows) if sum(map(bool, row)) > 2), len(rows))
        heads, body = (rows[top], rows[top + 1 :]) if rows[top:] else ([], [])
        decimals = [cell for row in body for cell in row if re.fullmatch(r"\d+[.,]\d\d?", cell)]
        self._uses_decimal_comma = "," in decimals[0] if decimals else self._delimiter == ";"
        self.out_of: float | None = None
        self.most = 0.0
        # A German Moodle calls its first column ID too.
        if "id" in map(str.lower, heads[1:]):
            ids = self._read_canvas(path, heads, body, title, column)
        else:
            ids = self._read_moodle(path, heads, body, column)
        self._cells: dict[str, list[tuple[int, int]]] = {}
        for key, row in zip(ids, spans[top + 1 :], strict=True):
            if key:
                # A spreadsheet may have dropped the empty cells at the end of a row.
                missing = max(0, self._column + 1 - len(row))
                self._cells.setdefault(key, []).append(
                    (row[-1][1], -missing) if missing else row[self._column]
                )

    def match(self, students: Sequence[Student]) -> None:
        """Rows are found by id, when the marks are written."""

    def _spans(self) -> Iterator[list[tuple[int, int]]]:
        """The csv module can't say where a cell lies, and would rewrite the others' quoting."""
        mark = re.escape(self._delimiter)
        cell = re.compile(rf'("(?:[^"]|"")*"(?=[{mark}\r\n]|\Z)|[^{mark}\r\n]*)({mark}|\r\n|\r|\n|\Z)')
        at = int(self._text.startswith("\ufeff"))
        row: list[tuple[int, int]] = []
        while (at < len(self._text) or row) and (match := cell.match(self._text, at)):
            row.append(match.span(1))
            at = match.end()
            if match[2] != self._delimiter:
                yield row
                row = []

    def _cell(self, span: tuple[int, int]) -> str:
        text = self._text[span[0] : span[1]].strip()
        return (text[1:-1].replace('""', '"') if text.startswith('"') else text).strip()

    def _read_canvas(
        self, path: Path, heads: list[str], body: list[list[str]], title: str, column: str
    ) -> list[str]:
        graded = [i for i, head in enumerate(heads) if re.search(r"\(\d+\)$", head)]
        self._choose(path, heads, graded, column, title)
        for row in body[:3]:
            if row[0].lower() == "points possible":
                self.out_of = _number(_at(row, self._column))
        where = [head.lower() for head in heads].index("id")
        return [_at(row, where).removesuffix(".0") for row in body]

    def _read_moodle(self, path: Path, heads: list[str], body: list[list[str]], column: str) -> list[str]:
        """Its headings may be in any language, but the grade is always just before the maximum grade."""
        named = [i for i, head in enumerate(heads) if head.lower() == "identifier"]
        matches = [_PARTICIPANT.fullmatch(_at(row, (named or [0])[0])) for row in body]
        people = [row for row, match in zip(body, matches, strict=True) if match]
        if not people:
            raise UserError(
                f"{path} is neither a Canvas gradebook, with an ID column, nor a Moodle worksheet."
            )
        steady = [i for i in range(2, len(heads)) if len({_at(row, i) for row in people}) == 1]
        maxima = [i for i in steady if re.fullmatch(r"\d+[.,]\d+", _at(people[0], i))]
        maxima = [i for i in maxima if i + 1 not in maxima]  # everyone may already have one grade
        plain = [i for i, head in enumerate(heads) if head.lower() == "grade"]
        self._choose(
            path, heads, range(len(heads)) if column else plain or [i - 1 for i in maxima], column, ""
        )
        self.out_of = _number(_at(people[0], self._column + 1))
        return [match[1] if match else "" for match in matches]

    def _choose(self, path: Path, heads: list[str], among: Sequence[int], column: str, title: str) -> None:
        def squeezed(text: str) -> str:
            return re.sub(r"[\W_]", "", text.casefold())

        exact = [i for i in among if column and squeezed(heads[i]) == squeezed(column)]
        fitting = exact or [i for i in among if squeezed(column or title) in squeezed(heads[i])]
        fitting = fitting or ([] if column else list(among))
        if len(fitting) != 1:
            names = listed([f'"{heads[i]}"' for i in among] or [f'"{head}"' for head in heads], "or")
            raise UserError(f"Which column of {path} is for these grades? Add --column with {names}.")
        self._column, self.heading = fitting[0], heads[fitting[0]]

    def filled(self, totals: Mapping[str, float]) -> bytes:
        """`totals` is by Canvas or Moodle id."""
        comma = self._uses_decimal_comma
        parts, at = [], 0
        for (start, end), total in sorted(
            (span, t) for key, t in totals.items() for span in self._cells.get(key, ())
        ):
            text = f"{total:g}".replace(".", "," if comma else ".")
            quoted = self._delimiter in text or (end > start and self._text[start] == '"')
            parts += [self._text[at:start], self._delimiter * max(0, -end), f'"{text}"' if quoted else text]
            at = max(start, end)
        return "".join([*parts, self._text[at:]]).encode(self._encoding, "surrogateescape")

    def notes(self, totals: Mapping[str, float], names: Mapping[str, str], most: float) -> Iterator[str]:
        yield (
            f'Filled in {count_of(len(totals.keys() & self._cells.keys()), "grade")} under "{self.heading}".'
        )
        if strangers := [name for name, key in names.items() if key not in self._cells]:
            more = f", and {len(strangers) - 5} more" if len(strangers) > 5 else ""
            yield f"No row of the gradebook has the id of {', '.join(strangers[:5])}{more}."
        if self.out_of not in (None, most):
            yield f"That column is out of {self.out_of:g}, but these marks are out of {most:g}. See --rubric."


def _at(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def _number(text: str) -> float | None:
    return float(text.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", text) else None


class Mark(NamedTuple):
    student: Student
    total: float | None
    confirmed: bool = False
    doubt: str = ""


class Change(NamedTuple):
    student: str
    id: str
    old: str
    new: str
    outcome: str
    why: str


@dataclass
class Result:
    notes: list[str] = field(default_factory=list)
    upload: Path | None = None
    filled: Path | None = None
    changes: Path | None = None
    rows: list[Change] = field(default_factory=list)
    held: list[Change] = field(default_factory=list)


def load(options: Options, title: str, most: float) -> Gradebook | None:
    if not options.gradebook:
        return None
    book = Gradebook(options.gradebook, title, options.column)
    book.most = most
    return book


def write(out: Path, book: Gradebook | None, marks: Sequence[Mark]) -> Result:
    filled = out / "gradebook-filled.csv"
    if not book:
        filled.unlink(missing_ok=True)
        return Result()
    totals = {mark.student.lms_id: mark.total for mark in marks if mark.total is not None}
    write_atomically(filled, book.filled(totals))
    names = {mark.student.name: mark.student.lms_id for mark in marks}
    return Result(list(book.notes(totals, names, book.most)), filled=filled)
