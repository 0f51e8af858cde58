"""The starting position that QueensGame's arguments stand for."""

import itertools
from typing import Any

from loopboard.drawing import Cell
from loopboard.errors import UserError
from loopboard.games.queens.pieces import Piece
from loopboard.games.queens.positions import EMPTY, preset_names
from loopboard.rules import queens

from ..arguments import check_choice
from ..game import GIVEN

SIZES = range(4, 21)


def read_position(n: object, position: Any, piece: Piece) -> tuple[int, str, list[Cell]]:
    """The size, the preset's name and the given squares."""
    drawn = _is_drawn(position)
    size = n
    if n is None:
        size = len(position) if drawn else 8
    if not isinstance(size, int) or size not in SIZES:
        raise UserError(f"The size must be a whole number from 4 to 20, as in QueensGame(8), not {size!r}.")
    if position is None or isinstance(position, str):
        name = EMPTY if position is None else position
        check_choice("A named position", name, preset_names(piece))
        return size, name, []
    squares = _read_drawn(position, size) if drawn else _read_squares(position, size)
    for first, second in itertools.combinations(squares, 2):
        if piece.reaches(first, second):
            raise UserError(f"In that position {second} is not safe: {piece.attack(second, first)}.")
    return size, GIVEN, squares


def _is_drawn(position: Any) -> bool:
    rows = position if isinstance(position, list | tuple) else []
    return any(isinstance(row, str | list | tuple) and row and isinstance(row[0], str) for row in rows)


def _read_drawn(position: Any, n: int) -> list[Cell]:
    rows = [list(row.replace(" ", "")) if isinstance(row, str) else row for row in position]
    shaped = len(rows) == n and all(isinstance(row, list | tuple) and len(row) == n for row in rows)
    if not shaped or any(value not in (queens.EMPTY, queens.QUEEN) for row in rows for value in row):
        raise UserError(f'A board given as position must have {n} rows of {n} squares, each "*" or "Q".')
    return queens.find_queens(rows)


def _read_squares(position: Any, n: int) -> list[Cell]:
    board = queens.new_board(n)
    if not isinstance(position, list | tuple) or not all(
        isinstance(at, list | tuple) and len(at) == 2 and queens.is_on_board(board, *at) for at in position
    ):
        raise UserError(
            f"position must be a board, or a list of (row, col) squares numbered from 0 to {n - 1}, "
            f"such as [(0, 1), (1, 3)], not {position!r:.60}."
        )
    return list(dict.fromkeys((row, col) for row, col in position))
