"""A trace's lists as boards, with the cells that the code has visited and is touching."""

import re

from markupsafe import Markup

from loopboard.drawing import BLUE, GREY, ORANGE, RED, Cell, Highlight, board_html, is_picture, short_number
from loopboard.phrases import listed
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Access, Value
from loopboard.templating import macros

MOST_DRAWN = 30  # rows, and columns
_MOST_LISTS = 8

_READ = Highlight(BLUE.format(0.45), f"3px solid {BLUE.format(1)}", "read", ("being read",))
_WRITTEN = Highlight(ORANGE.format(0.45), f"4px double {ORANGE.format(1)}", "set", ("being written",))
_ROW = Highlight(GREY.format(0.25), meanings=("in the row being fetched",))
_MISSED = Highlight(RED.format(0.3), f"3px dashed {RED.format(1)}", meanings=("off the board",))
_ARROWS = {(True, True): "↘", (True, False): "↓", (False, True): "→"}  # by which indexes are negative
_views = macros("widgets.stepper/trace.html")


def cell_text(replay: Replay, value: Value) -> str:
    """A cell drops its quotes, unless it could then be taken for a number or a blank."""
    text = replay.text(value, depth=1)
    bare = text[1:-1]
    if (
        text.startswith('"')
        and bare.strip()
        and not bare.lstrip("-")[:1].isdigit()
        and bare not in ("True", "False")
    ):
        text = bare
    elif re.fullmatch(r"-?[0-9.e+-]{1,24}", text):  # cutting a number's end would hide its size
        return short_number(text)
    return text if len(text) <= 12 else text[:11] + "…"


def lists_html(replay: Replay, leave_out: int | None = None, summary: bool = False) -> Markup:
    drawn = [(key, names) for key, names in replay.drawn().items() if key != leave_out]
    drawn.sort(key=lambda entry: (entry[0] not in replay.visits, not replay.is_grid(entry[0])))
    boards = [_list_html(replay, grid_id, names, summary) for grid_id, names in drawn[:_MOST_LISTS]]
    return Markup(_views.lists(boards, len(drawn) - _MOST_LISTS))


def _list_html(replay: Replay, grid_id: int, names: list[str], summary: bool) -> str:
    is_grid, rows = replay.is_grid(grid_id), replay.rows_of(grid_id)
    cells = [
        [cell_text(replay, value) for value in replay.lists[row][:MOST_DRAWN]] for row in rows[:MOST_DRAWN]
    ]
    caption = names[0] + (f" (also called {listed(names[1:])})" if names[1:] else "")
    if max(len(rows), *(len(replay.lists[row]) for row in rows)) > MOST_DRAWN:
        caption += f", the first {MOST_DRAWN}" + (" rows and columns" if is_grid else "")
    highlights = _trail(replay, grid_id, cells, is_grid, summary)
    step = replay.step
    if step and not summary:
        highlights |= _step_highlights(replay, grid_id, rows, cells)
    if step and step.miss and step.miss.access.grid_id == grid_id:
        missed = step.miss.access
        cols = range(max(map(len, cells), default=1)) if missed.col is None else [missed.col]
        highlights |= {(missed.row or 0, col): _MISSED for col in cols}
    if not highlights and cells == [[]]:
        return Markup(_views.empty_list(caption))
    notes = _row_notes(replay, rows, summary) if is_grid else {}
    greys = is_grid and any(map(is_picture, names))
    return board_html(cells, highlights, caption=caption, row_labels=is_grid, row_notes=notes, greys=greys)


def _trail(
    replay: Replay, grid_id: int, cells: list[list[str]], is_grid: bool, summary: bool
) -> dict[Cell, Highlight]:
    highlights = {}
    for row, line in enumerate(cells):
        for col in range(len(line)):
            if visits := replay.visits_so_far((grid_id, row if is_grid else None, col)):
                numbers = [str(visit.number) for visit in (visits[:3] if summary else visits[-1:])]
                order = ",".join(numbers)
                if summary and len(visits) > 3:
                    order += "…"
                highlights[row, col] = Highlight(
                    BLUE.format(0.15), tag=f"#{order}", meanings=(f"visit {order}",)
                )
    return highlights


def _step_highlights(
    replay: Replay, grid_id: int, rows: list[int], cells: list[list[str]]
) -> dict[Cell, Highlight]:
    step = replay.step
    highlights: dict[Cell, Highlight] = {}

    def highlight(row: int, col: int | None, how: Highlight) -> None:
        if row < len(cells):
            highlights.update({(row, c): how for c in range(len(cells[row])) if col in (None, c)})

    def highlight_wrap(access: Access) -> None:
        """Draw the index as written, just off the near edge, pointing to where it really went."""
        *written_row, written_col = access.index
        row = written_row[0] if written_row else 0
        if access.wraps and min(row, written_col) >= -3:
            arrow = _ARROWS[row < 0, written_col < 0]
            highlights[row, written_col] = Highlight(
                "", f"2px dashed {ORANGE.format(1)}", "wraps", ("wraps round",), arrow
            )

    assert step is not None
    own = [[a for a in log if a.grid_id == grid_id] for log in (step.rows, step.reads, step.writes)]
    for access in own[0] if not own[1] + own[2] and not step.miss else ():
        highlight(access.row or 0, None, _ROW)
    for access in own[1]:
        highlight(access.row or 0, access.col, _READ)
    for access in step.writes:
        for row in (row for row, list_id in enumerate(rows[:MOST_DRAWN]) if list_id == access.list_id):
            highlight(row, access.col, _WRITTEN)
    for access in own[1] + own[2]:
        highlight_wrap(access)
    return highlights


def _row_notes(replay: Replay, rows: list[int], summary: bool) -> dict[int, str]:
    variables = {} if summary else replay.visible()
    notes = {}
    for row, list_id in enumerate(rows[:MOST_DRAWN]):
        names = [name for name, value in variables.items() if value == list_id]
        parts = [f"← {', '.join(names)}"] if names else []
        if rows.count(list_id) > 1:
            first = rows.index(list_id)
            parts.append("⇄ a shared list" if first == row else f"⇄ the same list as row {first}")
        if parts:
            notes[row] = "  ".join(parts)
    return notes
