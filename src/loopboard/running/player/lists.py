"""Which lists are drawn, and what is written on and beside them."""

import re
from functools import lru_cache

from loopboard.drawing import short_number
from loopboard.phrases import listed
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Value

MOST_DRAWN = 30  # rows, and columns
MOST_LISTS = 8
_MOST_LETTERS = 12


def in_order(replay: Replay, drawn: dict[int, list[str]]) -> list[int]:
    """Those that the code visits come first, and then the grids."""
    return sorted(drawn, key=lambda key: (key not in replay.visits, not replay.is_grid(key)))


def row_texts(replay: Replay, list_id: int) -> list[str]:
    return [_cell_text(replay.text(value, depth=1)) for value in replay.lists[list_id][:MOST_DRAWN]]


@lru_cache(maxsize=4096)
def _cell_text(text: str) -> str:
    """A cell drops its quotes, unless it could then be taken for a number or a blank."""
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
    return text if len(text) <= _MOST_LETTERS else text[: _MOST_LETTERS - 1] + "…"


def caption(replay: Replay, grid_id: int, names: list[str]) -> str:
    rows = replay.rows_of(grid_id)
    words = names[0] + (f" (also called {listed(names[1:])})" if names[1:] else "")
    if max(len(rows), *(len(replay.lists[row]) for row in rows)) > MOST_DRAWN:
        words += f", the first {MOST_DRAWN}" + (" rows and columns" if replay.is_grid(grid_id) else "")
    return words


def row_notes(rows: list[int], variables: dict[str, Value]) -> dict[int, str]:
    """The variables that name a row, and the rows that are one list."""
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
