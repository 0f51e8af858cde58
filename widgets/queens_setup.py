"""Pieces and starting positions for QueensGame."""

import itertools
import random
from typing import Any

from loopboard import solvers
from loopboard.errors import UserError
from loopboard.phrases import explain_attack, reaches
from loopboard.rules import queens

from .game import GIVEN, Board, check_choice
from .grid import Cell

SIZES = range(4, 21)
PIECES = {"queen": "♛", "rook": "♜", "bishop": "♝"}
EMPTY = "empty"


def missing_squares(board: Board, piece: str) -> list[Cell]:
    """Squares that would complete the board; none if it can't be done."""
    standing = queens.find_queens(board)
    if piece == "queen":
        return [at for at in queens.find_queens(solvers.queens.complete(board) or []) if at not in standing]
    # It takes N rooks or bishops to attack every square, so any safe square will do.
    return _fill_greedily(standing, squares_of(len(board)), piece)[len(standing) : len(board)]


def preset_names(piece: str) -> list[str]:
    return [EMPTY, "half done", *["dead end"] * (piece == "queen")]


def preset(name: str, n: int, piece: str) -> list[Cell]:
    if name == "half done":
        return missing_squares(queens.new_board(n), piece)[::2]
    if name == "dead end":
        dice = random.Random(n)
        games = (_fill_greedily([], dice.sample(squares_of(n), n * n), piece) for _ in itertools.count())
        return next(game for game in games if len(game) < n)
    return []


def read_position(n: object, position: Any, piece: str) -> tuple[int, str, list[Cell]]:
    """The size, the preset's name and the given squares that QueensGame's arguments stand for."""
    drawn = _is_drawn(position)
    size = n if n is not None else len(position) if drawn else 8
    if not isinstance(size, int) or size not in SIZES:
        raise UserError(f"The size must be a whole number from 4 to 20, as in QueensGame(8), not {size!r}.")
    if position is None or isinstance(position, str):
        name = EMPTY if position is None else position
        check_choice("A named position", name, preset_names(piece))
        return size, name, []
    squares = _read_drawn(position, size) if drawn else _read_squares(position, size)
    for first, second in itertools.combinations(squares, 2):
        if reaches(piece, first, second):
            raise UserError(f"In that position {second} is not safe: {explain_attack(second, first, piece)}.")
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


def squares_of(n: int) -> list[Cell]:
    return [(row, col) for row in range(n) for col in range(n)]


def _fill_greedily(standing: list[Cell], candidates: list[Cell], piece: str) -> list[Cell]:
    filled = list(standing)
    for square in candidates:
        if not any(reaches(piece, at, square) for at in filled):
            filled.append(square)
    return filled
