"""A CSV file whose cells can be changed while every other byte stays as it was."""

import copy
import re
from collections.abc import Iterator, Mapping

from loopboard.storage import encoding_of

_Span = tuple[int, int]


class Table:
    def __init__(self, data: bytes, delimiter: str) -> None:
        self.encoding, self._delimiter = encoding_of(data), delimiter
        self._text = data.decode(self.encoding, "surrogateescape")  # bytes that it lacks pass through
        self._spans = list(self._find_cells())
        self._cells = [[self._unquoted(span) for span in row] for row in self._spans]
        self._top = 0

    def _find_cells(self) -> Iterator[list[_Span]]:
        """The csv module can't say where a cell lies, and would rewrite the others' quoting."""
        mark = re.escape(self._delimiter)
        cell = re.compile(rf'( *"(?:[^"]|"")*" *(?=[{mark}\r\n]|\Z)|[^{mark}\r\n]*)({mark}|\r*\n|\r|\Z)')
        at = int(self._text.startswith("\ufeff"))
        row: list[_Span] = []
        while (at < len(self._text) or row) and (match := cell.match(self._text, at)):
            row.append(match.span(1))
            at = match.end()
            if match[2] != self._delimiter:
                yield row
                row = []

    def _unquoted(self, span: _Span) -> str:
        text = self._text[span[0] : span[1]].strip()
        if len(text) > 1 and text[0] == text[-1] == '"':
            text = text[1:-1].replace('""', '"')
        return text.strip()

    def headed_by(self, line: int) -> "Table":
        table = copy.copy(self)
        table._top = line
        return table

    @property
    def heads(self) -> list[str]:
        return self._cells[self._top] if self._top < len(self._cells) else []

    @property
    def lines(self) -> list[int]:
        """Those under the headings."""
        below = range(self._top + 1, len(self._cells))
        return [line for line in below if any(self._cells[line]) and self._cells[line] != self.heads]

    @property
    def is_unicode(self) -> bool:
        """If not, the file doesn't say what its other letters are, and they may be misread."""
        return self.encoding.startswith("utf") or self._text.isascii()

    def find(self, *headings: str) -> int | None:
        squeezed = [_squeezed(head) for head in self.heads]
        return next((squeezed.index(name) for name in map(_squeezed, headings) if name in squeezed), None)

    def cell(self, line: int, at: int | None) -> str:
        row = self._cells[line]
        return row[at] if at is not None and 0 <= at < len(row) else ""

    def is_askew(self, line: int) -> bool:
        """As when a name with a comma has lost its quotation marks, and pushed the other cells along."""
        return any(self._cells[line][len(self.heads) :])

    @property
    def uses_decimal_comma(self) -> bool:
        decimals = (cell for row in self._cells for cell in row if re.fullmatch(r"\d+[.,]\d\d?", cell))
        first = next(decimals, "")
        return "," in first if first else self._delimiter == ";"

    def changed(self, at: int, texts: Mapping[int, str]) -> bytes:
        """The file with new cells in one column. `texts` is by line."""
        parts, done = [], 0
        for line, text in sorted(texts.items()):
            row = self._spans[line]
            dropped = max(0, at + 1 - len(row))  # a spreadsheet may drop the empty cells at a row's end
            start, end = (row[-1][1], row[-1][1]) if dropped else row[at]
            if self._delimiter in text or self._text[start:end].startswith('"'):
                text = f'"{text}"'
            parts += [self._text[done:start], self._delimiter * dropped, text]
            done = end
        return "".join([*parts, self._text[done:]]).encode(self.encoding, "surrogateescape")


def _squeezed(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def number_in(text: str) -> float | None:
    """With a decimal point or comma. Thousands are known by having both, as in 1,000.00."""
    text = re.sub(r"[,.\s](?=\d{3}[.,])", "", text).replace(",", ".")
    return float(text) if re.fullmatch(r"\d+(\.\d+)?([eE][+-]?\d\d?)?", text) else None


def written(number: float, with_comma: bool = False) -> str:
    text = f"{number:.2f}".rstrip("0").rstrip(".")
    return text.replace(".", ",") if with_comma else text


def whole(id: str) -> str:
    """A spreadsheet may have made 1234 into 1234.0 or 1,234."""
    match = re.fullmatch(r"'?(\d+|\d{1,3}(?:[,.\s]\d{3})+)(?:[.,]00?)?", id)
    return re.sub(r"\D", "", match[1]) if match else id
