"""The rules of Stratagem.

A piece jumps over its neighbour, along a row or a column, into the empty cell
beyond. The jumped piece is removed. Play until no move is left, and leave as
few pieces as you can.

A board is a list of 4 rows of 4 cells: True where a piece stands.
A move names two cells: where the piece starts, and the one it jumps OVER.
"""

import random
from enum import StrEnum

Board = list[list[bool]]
Cell = tuple[int, int]  # (row, col), counted from 0
Move = tuple[Cell, Cell]  # (start, over)

SIZE = 4


class Fault(StrEnum):
    """The seven ways a move can be invalid, in the order they are tested."""

    OFF_BOARD = "off-board"
    LANDS_OFF_BOARD = "lands-off-board"
    NOT_STRAIGHT = "not-straight"
    NOT_ADJACENT = "not-adjacent"
    START_EMPTY = "start-empty"
    OVER_EMPTY = "over-empty"
    LANDING_TAKEN = "landing-taken"


def is_on_board(cell: Cell) -> bool:
    """Is there such a cell? Python would read -1 as the last row; we don't."""
    if not isinstance(cell, tuple | list) or len(cell) != 2:
        return False
    row, col = cell
    return isinstance(row, int) and isinstance(col, int) and 0 <= row < SIZE and 0 <= col < SIZE


def new_board(empty: Cell | None = None, seed: int | None = None) -> Board:
    """A full board but for one cell: the one given, or a random one."""
    if empty is None:
        dice = random.Random(seed)
        empty = (dice.randrange(SIZE), dice.randrange(SIZE))
    if not is_on_board(empty):
        raise ValueError(f"The empty cell must be (row, col), each from 0 to 3, not {empty!r}.")
    board = []
    for _ in range(SIZE):
        board.append([True] * SIZE)  # a new list for each row
    board[empty[0]][empty[1]] = False
    return board


def one_past(start: int, over: int) -> int:
    """The number one step beyond `over`, going away from `start`."""
    if over > start:
        return over + 1
    if over < start:
        return over - 1
    return over


def landing(start: Cell, over: Cell) -> Cell:
    """Where the jumping piece would come down."""
    return one_past(start[0], over[0]), one_past(start[1], over[1])


def find_fault(board: Board, start: Cell, over: Cell) -> Fault | None:
    """The first rule that this move breaks, or None if the move is valid."""
    if not is_on_board(start) or not is_on_board(over):
        return Fault.OFF_BOARD
    from_row, from_col = start
    over_row, over_col = over
    to_row, to_col = landing(start, over)
    if not is_on_board((to_row, to_col)):
        return Fault.LANDS_OFF_BOARD
    if from_row != over_row and from_col != over_col:
        return Fault.NOT_STRAIGHT
    if abs(from_row - over_row) + abs(from_col - over_col) != 1:
        return Fault.NOT_ADJACENT
    if not board[from_row][from_col]:
        return Fault.START_EMPTY
    if not board[over_row][over_col]:
        return Fault.OVER_EMPTY
    if board[to_row][to_col]:
        return Fault.LANDING_TAKEN
    return None


def jump(board: Board, start: Cell, over: Cell) -> None:
    """Carry out a valid move."""
    fault = find_fault(board, start, over)
    if fault is not None:
        raise ValueError(f"{start!r} over {over!r} is not a valid move: {fault}.")
    to_row, to_col = landing(start, over)
    board[start[0]][start[1]] = False
    board[over[0]][over[1]] = False
    board[to_row][to_col] = True


def legal_moves(board: Board) -> list[Move]:
    """Every valid move on this board."""
    moves = []
    for row in range(SIZE):
        for col in range(SIZE):
            for over in [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]:
                if find_fault(board, (row, col), over) is None:
                    moves.append(((row, col), over))
    return moves


def count_pieces(board: Board) -> int:
    """How many pieces are left."""
    count = 0
    for row in board:
        count += row.count(True)
    return count
