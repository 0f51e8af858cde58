"""Finding a board in printed text, however it is drawn.

A line is cut into tokens in one of a few ways. A board is then n evenly spaced tokens, on each of n evenly
spaced lines. Callers choose among the layouts that fit by trying them on screens whose boards they know.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from loopboard.drawing import Cell

Occupied = frozenset[Cell]  # a board, as the cells where its pieces stand

_BARS = "|│║┃¦┆┊｜"
_COLOUR = re.compile(r"\x1b\[([\d;]*)m")
_PAINTED = re.compile("([\ue001-\uf8ff]+)([^\ue000-\uf8ff]+)")  # once colours are letters
_MOVE = re.compile(r"\x1b\[(\d+);(\d+)[Hf]")
_CONTROL = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\x1b[c78]|[\x00-\x08\x0b-\x1f\ufe0e\ufe0f]")
_NUMBER = re.compile(r"-?\d+")
_AS_SPACES = str.maketrans(dict.fromkeys(f"{_BARS}[](),'\"", " "))
_MOST_LINES = 80

# Each way of cutting a line, and how many tokens apart its cells may be.
_CUTS: dict[str, tuple[Callable[[str], list[str]], range]] = {
    "bars": (lambda line: [part.strip() for part in re.split(f"[{_BARS}]", line)], range(1, 3)),
    "words": (lambda line: line.translate(_AS_SPACES).split(), range(1, 3)),
    "brackets": (
        lambda line: [p.strip() for p in re.findall(r"[\[(<{]([^][()<>{}]*)[])>}]", line)],
        range(1, 2),
    ),
    "commas": (lambda line: [part.strip(" '\"") for part in re.split(r"[][,]", line)], range(1, 2)),
    "letters": (lambda line: list("".join(line.split())), range(1, 5)),
    "columns": (lambda line: list(line.ljust(100)[:100]), range(1, 9)),
    "painted text": (lambda line: [text.strip() for _, text in _PAINTED.findall(line)], range(1, 2)),
    "paint": (lambda line: [colour + text.strip() for colour, text in _PAINTED.findall(line)], range(1, 2)),
}
# Likeliest first: the cut, whether colours count, and whether other things may follow a row.
_VIEWS = [
    *((cut, False, False) for cut in ("bars", "words", "brackets", "commas", "letters")),
    *((cut, False, True) for cut in ("bars", "words", "brackets")),
    ("columns", False, False),
    *(
        (cut, True, ragged)
        for ragged in (False, True)
        for cut in ("painted text", "paint", "words", "letters")
    ),
]


def plain(text: str) -> str:
    """Without colours and other codes. A jump of the cursor starts a new line."""
    return _CONTROL.sub("", _MOVE.sub("\n", text))


def _lines(text: str, coloured: bool) -> list[str]:
    if coloured:  # each colour becomes a letter, for boards that differ by nothing else
        text = _COLOUR.sub(lambda code: chr(0xE000 + int(f"0{code[1].replace(';', '')}"[:12]) % 6007), text)
    return plain(text).expandtabs().split("\n")[-_MOST_LINES:]


@lru_cache(maxsize=4096)
def _tokens(cut: str, line: str) -> list[str]:
    return _CUTS[cut][0](line[:300])


@dataclass(frozen=True)
class Layout:
    n: int
    cut: str
    coloured: bool
    cells: range  # which tokens of a line
    gap: int  # lines from one row to the next
    width: int | None  # tokens in a line, unless a legend or the like makes them differ
    labels: tuple[tuple[str, ...], ...]  # what comes before each row's cells
    symbols: frozenset[str]
    piece: str = ""
    hole: str | None = None  # instead, where pieces are drawn in several ways
    _seen: dict[str, tuple[Occupied, frozenset[str]] | None] = field(
        default_factory=dict, compare=False, init=False
    )

    def read(self, text: str) -> Occupied | None:
        """The last board in this text."""
        found = self._find(text)
        return found[0] if found else None

    def lines_of(self, text: str) -> frozenset[str]:
        found = self._find(text)
        return found[1] if found else frozenset()

    def _find(self, text: str) -> tuple[Occupied, frozenset[str]] | None:
        if text not in self._seen:
            self._seen[text] = self._search(text, 0) or self._search(text, 1)  # one cell may be highlighted
        return self._seen[text]

    def _search(self, text: str, most_strange: int) -> tuple[Occupied, frozenset[str]] | None:
        lines, first = _lines(text, self.coloured), self.cells.start
        tokens = [_tokens(self.cut, line) for line in lines]
        for top in range(len(lines) - (self.n - 1) * self.gap - 1, -1, -1):
            rows = tokens[top :: self.gap][: self.n]
            if all(self._fits(row, self.labels[i]) for i, row in enumerate(rows)):
                cells = [row[first : self.cells.stop : self.cells.step] for row in rows]
                if sum(cell not in self.symbols for row in cells for cell in row) <= most_strange:
                    held = {(r, c): symbol for r, row in enumerate(cells) for c, symbol in enumerate(row)}
                    pieces = [
                        at
                        for at, s in held.items()
                        if (s == self.piece if self.hole is None else s != self.hole)
                    ]
                    drawn = _lines(text, False)[top :: self.gap][: self.n]
                    return frozenset(pieces), frozenset(map(str.strip, drawn))
        return None

    def _fits(self, row: list[str], label: tuple[str, ...]) -> bool:
        long_enough = len(row) == self.width if self.width else len(row) >= self.cells.stop
        return long_enough and tuple(row[: self.cells.start]) == label


def layouts(
    text: str, n: int, unlike: str | None = None, most_symbols: int = 4
) -> Iterator[tuple[Layout, list[str]]]:
    """Each way to see a board in this text, likeliest first, with the symbols that it then holds.

    `unlike` is a text that shows another board; lines that it has too can't be all of this one.
    """
    for cut, coloured, ragged in (view for view in _VIEWS if "\x1b" in text or not view[1]):
        for gap, block in _blocks(_lines(text, coloured), n, _lines(unlike or "", coloured)):
            rows = [_tokens(cut, line) for line in block]
            width, uneven = min(map(len, rows)), len(set(map(len, rows))) > 1
            is_prose = cut in ("letters", "columns") and len(set("".join(block))) > n + 10
            if is_prose or (uneven and not ragged):
                continue
            used = min(width, max(map(len, block)) + 8)
            for stride in _CUTS[cut][1]:
                for first in range(used - (n - 1) * stride):
                    cells = range(first, first + (n - 1) * stride + 1, stride)
                    held = [cell for row in rows for cell in row[first : cells.stop : stride]]
                    labels, symbols = tuple(tuple(row[:first]) for row in rows), frozenset(held)
                    if 1 < len(symbols) <= most_symbols and _are_labels(labels, held, cut):
                        yield (
                            Layout(n, cut, coloured, cells, gap, None if ragged else width, labels, symbols),
                            held,
                        )


def _blocks(lines: list[str], n: int, unlike: list[str]) -> Iterator[tuple[int, list[str]]]:
    for gap in (1, 2, 3, 4):
        for top in range(len(lines) - (n - 1) * gap - 1, -1, -1):
            block = lines[top::gap][:n]
            if all(map(str.strip, block)) and not set(block) <= set(unlike):
                yield gap, block


def _are_labels(labels: tuple[tuple[str, ...], ...], held: list[str], cut: str) -> bool:
    """Cells that are mistaken for labels would make part of a larger board pass for a small one."""
    before = {label[-1] for label in labels if label}
    return cut == "columns" or not before <= set(held) - {""} or not before


def without_echo(output: str) -> list[str]:
    """A line such as "Placed at 1, 2" says where a piece is, but isn't a board."""
    lines = output.splitlines()
    return [re.sub(r"\d", "#", line) if _is_an_echo(plain(line)) else line for line in lines]


def _is_an_echo(line: str) -> bool:
    digits = len(re.findall(r"\d", line))
    return digits <= 3 or (digits <= 6 and bool(re.search(r"[^\W\d_]{3}", line)))


def shows_a_blank_board(text: str, n: int) -> bool:
    """With nothing on it, a board can only be known as n lines with one symbol n times on each."""
    rows: Counter[str] = Counter()
    for line in _lines(text, False):
        if len(set(filter(str.isalpha, line))) <= 4:  # as many as in "True" or "None"
            rows.update(symbol for symbol in set(line) - {" "} if line.count(symbol) in (n, n + 1))
    return max(rows.values(), default=0) >= n


@lru_cache(maxsize=128)
def sayings(text: str, board_lines: frozenset[str]) -> frozenset[str]:
    """The lines that aren't a board, with their numbers blurred."""
    lines = map(str.strip, _lines(text, False))
    return frozenset(_NUMBER.sub("#", line) for line in lines if line and line not in board_lines)
