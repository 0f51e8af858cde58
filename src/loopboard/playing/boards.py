"""A program's boards and small variables, found by looking. None of its own code is run for this."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from loopboard.drawing import Cell
from loopboard.phrases import shortened
from loopboard.running.values import describe

MOST_DRAWN = 20  # rows, and columns
_MOST_VARIABLES = 16
_SMALL = (int, float, str, bool)

Scopes = Iterable[Mapping[str, object]]  # outermost first


class Board(NamedTuple):
    name: str
    cells: list[list[str]]
    is_flat: bool  # one plain list, drawn as one row
    is_cut: bool
    shared_rows: dict[int, int]  # each row that is the very same list as an earlier one

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.cells), max(map(len, self.cells))

    def changed_since(self, before: "Board") -> list[Cell]:
        if self.shape != before.shape:
            return []
        return [
            (row, col)
            for row, (new, old) in enumerate(zip(self.cells, before.cells, strict=True))
            for col, (now, then) in enumerate(zip(new, old, strict=False))
            if now != then
        ]


def boards_in(scopes: Scopes) -> list[Board]:
    """The likeliest board, and one more if it has the same shape, as a map of hidden things would."""
    found: dict[int, Board] = {}
    for name, value in _named_values(scopes):
        if id(value) not in found and (board := _as_board(name, value)):
            found[id(value)] = board
    ranked = sorted(found.values(), key=_likelihood, reverse=True)
    twins = [board for board in ranked[1:] if board.shape == ranked[0].shape and not board.is_flat]
    return ranked[:1] + twins[:1]


def variables_in(scopes: Scopes) -> dict[str, str]:
    small = {name: describe(value) for name, value in _named_values(scopes) if type(value) in _SMALL}
    return {name: shortened(text, 24) for name, text in list(small.items())[:_MOST_VARIABLES]}


def _likelihood(board: Board) -> tuple[bool, bool, int]:
    rows, cols = board.shape
    return "board" in board.name.lower(), not board.is_flat, rows * cols


def _named_values(scopes: Scopes) -> Iterator[tuple[str, Any]]:
    for scope in scopes:
        for name, value in list(scope.items()):
            if not isinstance(name, str) or name.startswith("__"):
                continue
            yield name, value
            if type(value).__module__ == "__main__" and type(value).__dictoffset__:
                attributes = object.__getattribute__(value, "__dict__")
                yield from ((f"{name}.{attribute}", held) for attribute, held in attributes.items())


def _as_board(name: str, value: Any) -> Board | None:
    if type(value).__name__ == "ndarray" and value.ndim == 2:
        value = value[: MOST_DRAWN + 1, : MOST_DRAWN + 1].tolist()
    if type(value) is not list or not value:
        return None
    is_flat = any(type(row) is not list for row in value[:MOST_DRAWN])
    # The two words that split() gave are no board.
    if is_flat and len(value) < 3 and "board" not in name.lower():
        return None
    rows = [value] if is_flat else value[:MOST_DRAWN]
    cells = [[_cell_text(cell) for cell in row[:MOST_DRAWN]] for row in rows]
    firsts = [[id(other) for other in rows].index(id(row)) for row in rows]
    shared = {row: first for row, first in enumerate(firsts) if first != row}
    return Board(name, cells, is_flat, max(len(value), *map(len, rows)) > MOST_DRAWN, shared)


def _cell_text(value: object) -> str:
    return shortened(value if type(value) is str else describe(value, 1), 12)
