"""Boards as text and as HTML.

The HTML uses only tables and inline styles, which an untrusted notebook keeps. Its colours are
see-through, or else come with their own ink, and so suit light and dark themes alike.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from loopboard.templating import render

Cell = tuple[int, int]
Rows = Sequence[Sequence[object]]

BLUE = "rgba(30,136,229,{})"
ORANGE = "rgba(239,124,0,{})"
RED = "rgba(229,57,53,{})"
GREY = "rgba(128,128,128,{})"


@dataclass(frozen=True)
class Highlight:
    """How one cell stands out. Each kind differs by its border or tag as well as its colour."""

    fill: str = ""
    border: str = ""
    tag: str = ""  # a few small characters under the value
    meanings: tuple[str, ...] = ()  # for screen readers and tooltips
    symbol: str = ""  # in place of the value
    ink: str = ""  # for a solid fill, which the page's own ink may not suit

    def over(self, under: "Highlight") -> "Highlight":
        """Both on one cell: this one's look, and what both have to say."""
        tag, meanings = f"{self.tag}\n{under.tag}".strip(), self.meanings + under.meanings
        return Highlight(self.fill or under.fill, self.border or under.border, tag, meanings, self.symbol)


class _DrawnCell(NamedTuple):
    text: str
    fill: str
    ink: str
    border: str
    tag: str
    title: str


def ink_on(fill: str) -> str:
    """Black or white, whichever reads better on a colour such as "#80c0ff"."""
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(fill[1:]))
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"


def is_picture(name: str) -> bool:
    """A list of lists with such a name is drawn in its grey levels."""
    return "picture" in name.lower()


def short_number(text: str) -> str:
    """A long float loses its last decimals, and keeps its size. Other text is left alone."""
    return (
        re.sub(r"^(-?[0-9]+\.0*[0-9]{3})[0-9]{2,}(e[-+][0-9]+)?$", r"\1…\2", text) if len(text) > 8 else text
    )


def grey_of(text: str) -> str:
    """The colour of a level from 0 to 255; empty for anything else."""
    is_a_level = re.fullmatch(r"[0-9]{1,3}(\.[0-9]+…?)?", text) and float(text.rstrip("…")) <= 255
    return "#" + f"{int(text.partition('.')[0]):02x}" * 3 if is_a_level else ""


def board_text(board: Rows, labelled: bool = False) -> str:
    """One line a row, cells a space apart."""
    lines = [[str(cell) for cell in row] for row in board]
    if not labelled:
        return "\n".join(" ".join(line) for line in lines)
    header = [str(col) for col in range(max(map(len, lines), default=0))]
    table = [["", *header], *([str(row), *line] for row, line in enumerate(lines))]
    width = max(len(text) for line in table for text in line)
    return "\n".join(" ".join(text.rjust(width) for text in line) for line in table)


def board_html(
    board: Rows,
    highlights: Mapping[Cell, Highlight] | None = None,
    *,
    caption: str = "",
    chequered: bool = False,
    row_labels: bool = True,
    row_notes: Mapping[int, str] | None = None,
    greys: bool = False,
) -> Markup:
    """A table with row and column numbers. Rows may be ragged; a highlight off the board is drawn off it."""
    highlights = highlights or {}
    rows = sorted({*range(len(board)), *(row for row, _ in highlights)})
    cols = sorted({*range(max(map(len, board), default=0)), *(col for _, col in highlights)})
    side = 2.8 if max(len(rows), len(cols)) <= 10 else 2.0
    longest = max((len(str(value)) for row in board for value in row), default=0)
    if not chequered and longest > 3:
        side += 0.9  # room for True and False
    width = side if chequered or longest <= 5 else max(side, round(0.6 * min(longest, 24) + 0.8, 1))

    def drawn(row: int, col: int) -> _DrawnCell | None:
        exists = 0 <= row < len(board) and 0 <= col < len(board[row])
        if not exists and (row, col) not in highlights:
            return None
        look = highlights.get((row, col), _PLAIN)
        text = str(board[row][col]) if exists else "✕"
        fill = BLUE.format(0.2) if chequered and (row + col) % 2 else "transparent"
        fill, ink, border = look.fill or fill, look.ink, look.border or _LINE
        if greys and (grey := grey_of(text)):  # the fill is taken, so a highlight needs a border
            outline = f"2px solid {BLUE.format(1)}" if look.fill else _LINE
            fill, ink, border = grey, ink_on(grey), look.border or outline
        return _DrawnCell(look.symbol or text, fill, ink, border, look.tag, "; ".join(look.meanings))

    return render(
        "board.html",
        rows={row: [drawn(row, col) for col in cols] for row in rows},
        cols=cols,
        side=side,
        width=width,
        caption=caption,
        chequered=chequered,
        row_labels=row_labels,
        row_notes=row_notes or {},
    )


_PLAIN = Highlight()
_LINE = f"1px solid {GREY.format(0.6)}"
