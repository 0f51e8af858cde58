"""For a reader with no kernel or no scripts: the lists at the end, numbered in order of visit."""

import dataclasses

from markupsafe import Markup

from loopboard.drawing import BLUE, RED, Cell, Highlight, board_html, is_picture
from loopboard.running.player import lists
from loopboard.running.player.lists import MOST_DRAWN, MOST_LISTS
from loopboard.running.player.table import Table
from loopboard.running.recording.replay import Replay
from loopboard.running.terminal import with_typed
from loopboard.running.trace import Trace
from loopboard.templating import macros

_MISSED = Highlight(RED.format(0.3), f"3px dashed {RED.format(1)}", meanings=("off the board",))
_MOST_VISITS = 3
_TABLE_ROWS = 12
_views = macros("running.player/picture.html")


def picture(trace: Trace) -> Markup:
    replay = Replay(trace)
    replay.seek(len(trace.steps))
    drawing = ""
    if replay.drawn():
        drawing = _lists(replay)
    elif trace.steps:
        table = Table(trace)
        rows = [table.texts(row) for row in table.rows[:_TABLE_ROWS]]
        drawing = _views.passes(table.heads(), len(table.columns), rows)
    screen = with_typed(trace.output, trace.typed)
    return Markup(_views.picture(bool(replay.visits), drawing, screen, trace.error))


def opening_picture(trace: Trace) -> Markup:
    """For a quiz: the lists that the code was given, and nothing of what it does."""
    replay = Replay(dataclasses.replace(trace, steps=[]))
    return _lists(replay)


def _lists(replay: Replay) -> Markup:
    drawn = replay.drawn()
    order = lists.in_order(replay, drawn)
    boards = [_board(replay, grid_id, drawn[grid_id]) for grid_id in order[:MOST_LISTS]]
    return Markup(_views.lists(boards, len(order) - MOST_LISTS))


def _board(replay: Replay, grid_id: int, names: list[str]) -> str:
    is_grid, rows, step = replay.is_grid(grid_id), replay.rows_of(grid_id), replay.step
    cells = [lists.row_texts(replay, row) for row in rows[:MOST_DRAWN]]
    caption, highlights = lists.caption(replay, grid_id, names), _trail(replay, grid_id, cells)
    if step and step.miss and step.miss.access.grid_id == grid_id:
        missed = step.miss.access
        cols = range(max(map(len, cells), default=1)) if missed.col is None else [missed.col]
        highlights |= {(missed.row or 0, col): _MISSED for col in cols}
    if not highlights and cells == [[]]:
        return Markup(_views.empty_list(caption))
    notes = lists.row_notes(rows, {}) if is_grid else {}
    greys = is_grid and any(map(is_picture, names))
    return board_html(cells, highlights, caption=caption, row_labels=is_grid, row_notes=notes, greys=greys)


def _trail(replay: Replay, grid_id: int, cells: list[list[str]]) -> dict[Cell, Highlight]:
    highlights = {}
    for (row, col), visits in replay.visits_by_cell.get(grid_id, {}).items():
        if row < len(cells) and col < len(cells[row]):
            order = ",".join(str(visit.number) for visit in visits[:_MOST_VISITS])
            order += "…" if visits[_MOST_VISITS:] else ""
            highlights[row, col] = Highlight(BLUE.format(0.15), tag=f"#{order}", meanings=(f"visit {order}",))
    return highlights
