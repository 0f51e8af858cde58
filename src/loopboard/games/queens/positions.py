"""Starting positions, and ways to finish one, for any piece."""

import random

from loopboard import solvers
from loopboard.errors import UserError
from loopboard.games.geometry import squares_of
from loopboard.games.queens.pieces import QUEEN, Piece
from loopboard.rules import queens
from loopboard.rules.queens import Square

EMPTY, HALF_DONE, DEAD_END = "empty", "half done", "dead end"
_MOST_TRIES = 20_000


def board_with(n: int, standing: list[Square] | tuple[Square, ...]) -> queens.Board:
    board = queens.new_board(n)
    for row, col in standing:
        board[row][col] = queens.QUEEN
    return board


def fill_greedily(piece: Piece, candidates: list[Square]) -> list[Square]:
    standing: list[Square] = []
    for square in candidates:
        if piece.can_join(standing, square):
            standing.append(square)
    return standing


def preset_names(piece: Piece) -> list[str]:
    """It takes N rooks or bishops to attack every square, so they have no dead end."""
    return [EMPTY, HALF_DONE, DEAD_END] if piece is QUEEN else [EMPTY, HALF_DONE]


def preset(name: str, n: int, piece: Piece) -> list[Square]:
    if name == HALF_DONE:
        return missing_squares(n, [], piece)[::2]
    dice = random.Random(n)
    while name == DEAD_END:
        standing = fill_greedily(piece, dice.sample(squares_of(n), n * n))
        if len(standing) < n:
            return standing
    return []


def missing_squares(n: int, standing: list[Square], piece: Piece) -> list[Square]:
    """Squares that would complete the board; none if it can't be done."""
    if piece is QUEEN:  # hard enough to need the solver
        solved = solvers.queens.complete(board_with(n, standing)) or []
        return [square for square in queens.find_queens(solved) if square not in standing]
    tries = 0

    def choose(count: int, free: list[Square]) -> list[Square] | None:
        nonlocal tries
        if count <= 0:
            return []
        for place, square in enumerate(free):
            tries += 1
            if tries > _MOST_TRIES:
                raise UserError("This position is too hard for the computer to settle.")
            rest = choose(count - 1, [at for at in free[place + 1 :] if piece.can_join([square], at)])
            if rest is not None:
                return [square, *rest]
        return None

    return choose(n - len(standing), [at for at in squares_of(n) if piece.can_join(standing, at)]) or []


def piece_to_remove(n: int, oldest_first: list[Square], piece: Piece) -> Square:
    """On a board that can't be completed: the first piece that spoilt it."""
    for count in range(1, len(oldest_first)):
        if not missing_squares(n, oldest_first[:count], piece):
            return oldest_first[count - 1]
    return oldest_first[-1]
