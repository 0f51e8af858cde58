"""Finding a board in printed text, however it is drawn.

A line is cut into tokens in one of a few ways. A board is then n evenly spaced tokens, on each of n evenly
spaced lines. Callers choose among the layouts that fit by trying them on screens whose boards they know.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from loopboard.drawing import Cell

Board = frozenset[Cell]  # where the pieces are

_BARS = "|│║┃¦┆┊｜"
_COLOUR = re.compile(r"\x1b\[([\d;]*)m")
_MOVE = re.compile(r"\x1b\[(\d+);(\d+)[Hf]")
_CONTROL = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\x1b[c78]|[\x00-\x08\x0b-\x1f\ufe0e\ufe0f]")
_AS_SPACES = str.maketrans(dict.fromkeys(f"{_BARS}[](),'\"", " "))
_MOST_LINES, _MOST_SYMBOLS = 80, 4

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
}


def plain(text: str) -> str:
    """Without colours and other codes. A jump of the cursor becomes a new line, or spaces."""
    if "\x1b" in text and len(parts := _MOVE.split(text)) > 1:
        text, row = parts[0], ""
        for new_row, col, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            text += "\n" * (new_row != row)
            text += (
                " " * (min(int(col[:4]), 200) - 1 - len(_CONTROL.sub("", text.rpartition("\n")[2]))) + rest
            )
            row = new_row
    return _CONTROL.sub("", text)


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
    width: int  # tokens in a line
    labels: tuple[tuple[str, ...], ...]  # what comes before each row's cells
    symbols: frozenset[str]
    piece: str = ""
    _seen: dict[str, tuple[Board, frozenset[str]] | None] = field(
        default_factory=dict, compare=False, init=False
    )

    def read(self, text: str) -> Board | None:
        """The last board in this text."""
        found = self._find(text)
        return found[0] if found else None

    def lines_of(self, text: str) -> frozenset[str]:
        found = self._find(text)
        return found[1] if found else frozenset()

    def _find(self, text: str) -> tuple[Board, frozenset[str]] | None:
        if text not in self._seen:
            self._seen[text] = self._search(text, 0) or self._search(text, 1)  # one cell may be highlighted
        return self._seen[text]

    def _search(self, text: str, most_strange: int) -> tuple[Board, frozenset[str]] | None:
        lines, first = _lines(text, self.coloured), self.cells.start
        tokens = [_tokens(self.cut, line) for line in lines]
        for top in range(len(lines) - (self.n - 1) * self.gap - 1, -1, -1):
            rows = tokens[top :: self.gap][: self.n]
            if all(len(r) == self.width and tuple(r[:first]) == self.labels[i] for i, r in enumerate(rows)):
                cells = [row[first : self.cells.stop : self.cells.step] for row in rows]
                if sum(cell not in self.symbols for row in cells for cell in row) <= most_strange:
                    pieces = [
                        (r, c) for r, row in enumerate(cells) for c, s in enumerate(row) if s == self.piece
                    ]
                    return frozenset(pieces), frozenset(lines[top :: self.gap][: self.n])
        return None


def layouts(text: str, n: int, unlike: str | None = None) -> Iterator[tuple[Layout, list[str]]]:
    """Each way to see a board in this text, likeliest first, with the symbols that it then holds.

    `unlike` is a text that shows another board; lines that it has too can't be all of this one.
    """
    for cut, coloured in [
        *((cut, False) for cut in _CUTS),
        *[("words", True), ("letters", True)] * ("\x1b" in text),
    ]:
        lines = _lines(text, coloured)
        tokens = [_tokens(cut, line) for line in lines]
        changed = None if unlike is None else set(lines) - set(_lines(unlike, coloured))
        for gap in (1, 2, 3, 4):
            for top in range(len(lines) - (n - 1) * gap - 1, -1, -1):
                rows = tokens[top::gap][:n]
                if len(set(map(len, rows))) > 1 or not all(line.strip() for line in lines[top::gap][:n]):
                    continue
                if cut in ("letters", "columns") and len(set("".join(lines[top::gap][:n]))) > n + 10:
                    continue  # prose
                if changed is not None and changed.isdisjoint(lines[top::gap][:n]):
                    continue
                width = len(rows[0])
                used = max(map(len, lines[top::gap][:n])) + 8 if cut == "columns" else width
                for stride in _CUTS[cut][1]:
                    for first in range(min(width, used) - (n - 1) * stride):
                        cells = range(first, first + (n - 1) * stride + 1, stride)
                        held = [cell for row in rows for cell in row[first : cells.stop : stride]]
                        labels = tuple(tuple(row[:first]) for row in rows)
                        if 1 < len(set(held)) <= _MOST_SYMBOLS and _are_labels(labels, held, cut):
                            yield Layout(n, cut, coloured, cells, gap, width, labels, frozenset(held)), held


def _are_labels(labels: tuple[tuple[str, ...], ...], held: list[str], cut: str) -> bool:
    """Cells that are mistaken for labels would make part of a larger board pass for a small one."""
    before = {label[-1] for label in labels if label}
    return cut == "columns" or not before <= set(held) - {""} or not before


def sayings(text: str, board_lines: frozenset[str] = frozenset()) -> set[str]:
    """The lines that aren't a board, with their numbers blurred."""
    lines = (line.strip() for line in _lines(text, False) if line not in board_lines)
    return {re.sub(r"-?\d+", "#", line) for line in lines if line}
