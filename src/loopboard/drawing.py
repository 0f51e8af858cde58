"""Boards as text and as HTML.

The HTML uses only tables and inline styles, which an untrusted notebook keeps, and only
see-through colours over the page's own, which suit light and dark themes alike.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

Cell = tuple[int, int]
Rows = Sequence[Sequence[object]]

BLUE = "rgba(30,136,229,{})"
ORANGE = "rgba(239,124,0,{})"
RED = "rgba(229,57,53,{})"
GREY = "rgba(128,128,128,{})"


@dataclass(frozen=True)
class Mark:
    """How one cell stands out. Each kind differs by its border or tag as well as its colour."""

    fill: str = ""
    border: str = ""
    tag: str = ""  # a few small characters under the value
    meaning: str = ""  # for screen readers and tooltips
    symbol: str = ""  # in place of the value

    def over(self, under: "Mark") -> "Mark":
        """Both marks on one cell: this one's look, and what both have to say."""
        tag, meaning = f"{self.tag}\n{under.tag}".strip(), f"{self.meaning}; {under.meaning}"
        return Mark(self.fill or under.fill, self.border or under.border, tag, meaning, self.symbol)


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
    marks: Mapping[Cell, Mark] | None = None,
    *,
    caption: str = "",
    chequered: bool = False,
    row_labels: bool = True,
    row_notes: Mapping[int, str] | None = None,
) -> str:
    """A table with row and column numbers. Rows may be ragged; a mark off the board is drawn off it."""
    marks = marks or {}
    row_notes = row_notes or {}
    rows = sorted({*range(len(board)), *(row for row, _ in marks)})
    cols = sorted({*range(max(map(len, board), default=0)), *(col for _, col in marks)})
    side = 2.8 if max(len(rows), len(cols)) <= 10 else 2.0
    if not chequered and any(len(str(value)) > 3 for row in board for value in row):
        side += 0.9  # room for True and False
    plain = "padding:0;text-align:center;vertical-align:middle;line-height:1.1;"
    label = f'style="{plain}border:0;padding:0.15em 0.35em;font-weight:normal;opacity:0.75"'
    size = f"{plain}min-width:{side}em;width:{side}em;height:{side}em;white-space:pre;"
    row_start = '<tr style="background:transparent;border:0">'

    def cell_html(row: int, col: int) -> str:
        exists = 0 <= row < len(board) and 0 <= col < len(board[row])
        mark = marks.get((row, col), _UNMARKED)
        if not exists and mark is _UNMARKED:
            return '<td style="border:0;padding:0"></td>'
        fill = mark.fill or (BLUE.format(0.2) if chequered and (row + col) % 2 else "transparent")
        border = mark.border or f"1px solid {GREY.format(0.6)}"
        text = escape(mark.symbol or (str(board[row][col]) if exists else "✕"))
        if chequered and text.strip():
            text = f'<span style="font-size:{side * 0.65:.1f}em">{text}</span>'
        if text == "False":
            text = '<span style="opacity:0.55">False</span>'
        if mark.tag:
            text += f'<div style="font-size:0.7em;font-weight:bold">{escape(mark.tag)}</div>'
        title = f' title="{escape(mark.meaning)}"' if mark.meaning else ""
        return f'<td{title} style="{size}border:{border};background-color:{fill}">{text}</td>'

    html = ['<table style="border-collapse:collapse;border:0;margin:0;font-size:1em;table-layout:auto">']
    if caption:
        html.append(f'<caption style="text-align:left;caption-side:top">{escape(caption)}</caption>')
    html.append(row_start + (f"<td {label}></td>" if row_labels else ""))
    html += [f"<th {label}>{col}</th>" for col in cols]
    for row in rows:
        html.append("</tr>" + row_start + (f"<th {label}>{row}</th>" if row_labels else ""))
        html += [cell_html(row, col) for col in cols]
        if row in row_notes:
            note = 'style="border:0;padding:0 0.5em;text-align:left;white-space:nowrap"'
            html.append(f"<td {note}>{escape(row_notes[row])}</td>")
    return "".join(html) + "</tr></table>"


_UNMARKED = Mark()


def with_code(text: str) -> str:
    """HTML for a sentence, with `this` set as code."""
    parts = text.split("`")
    if len(parts) % 2 == 0:
        return escape(text)
    return "".join(f"<code>{escape(part)}</code>" if i % 2 else escape(part) for i, part in enumerate(parts))


_PAGE_STYLE = """
body { max-width: 56em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif; }
pre, code { border-radius: 4px; background: rgba(128, 128, 128, 0.15); font-family: ui-monospace, monospace; }
pre { padding: 0.6em 0.8em; overflow: auto; }
code { padding: 0 0.2em; }
pre code { padding: 0; background: none; }
table { border-collapse: collapse; }
td, th { padding: 0.2em 0.7em; text-align: left; vertical-align: top; }
h2 { margin-top: 1.6em; }
"""


def page_html(title: str, body: str, style: str = "") -> str:
    """A whole page that needs no other file."""
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f'<meta name="color-scheme" content="light dark"><title>{escape(title)}</title>'
    return (
        f'<!doctype html>\n<html lang="en"><head>{head}<style>{_PAGE_STYLE}{style}</style></head>\n'
        f"<body><h1>{escape(title)}</h1>\n{body}\n</body></html>\n"
    )
