"""The rules of Angry Queens.

Place N queens on a board of N rows and N columns so that no queen attacks
another. A queen attacks along her row, her column and both her diagonals.

A board is a list of rows, and a row is a list of "*" and "Q".
Rows and columns are counted from 0.
"""

from enum import Enum

Board = list[list[str]]
Square = tuple[int, int]  # (row, col)

EMPTY = "*"
QUEEN = "Q"


class Outcome(Enum):
    """What a turn did."""

    PLACED = "placed"
    REMOVED = "removed"
    UNSAFE = "unsafe"


def new_board(n: int) -> Board:
    """An empty board of n rows and n columns."""
    if not isinstance(n, int) or n <= 3:
        raise ValueError(f"The size must be a whole number above 3, not {n!r}.")
    board = []
    for _ in range(n):
        board.append([EMPTY] * n)  # a new list for each row
    return board


def is_on_board(board: Board, row: int, col: int) -> bool:
    """Is there such a square? Python would read -1 as the last row; we don't."""
    if not isinstance(row, int) or not isinstance(col, int):
        return False
    return 0 <= row < len(board) and 0 <= col < len(board[row])


def find_queens(board: Board) -> list[Square]:
    """Where the queens stand, from the top row down."""
    squares = []
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] == QUEEN:
                squares.append((r, c))
    return squares


def line_between(first: Square, second: Square) -> str:
    """The kind of line that two squares share, or "" if they share none."""
    down = abs(first[0] - second[0])
    across = abs(first[1] - second[1])
    if down == 0:
        return "row"
    if across == 0:
        return "column"
    if down == across:
        return "diagonal"
    return ""


def attackers(board: Board, row: int, col: int) -> list[Square]:
    """The queens that attack this square. A queen doesn't attack herself."""
    if not is_on_board(board, row, col):
        last = len(board) - 1
        raise ValueError(f"({row!r}, {col!r}) is off the board: use whole numbers from 0 to {last}.")
    found = []
    for r, c in find_queens(board):
        if line_between((r, c), (row, col)) != "" and (r, c) != (row, col):
            found.append((r, c))
    return found


def is_safe(board: Board, row: int, col: int) -> bool:
    """Is this square out of every queen's reach?"""
    return len(attackers(board, row, col)) == 0


def take_turn(board: Board, row: int, col: int) -> Outcome:
    """Remove the queen on this square, or place one there if it is safe."""
    safe = is_safe(board, row, col)  # first, because it refuses a square off the board
    if board[row][col] == QUEEN:
        board[row][col] = EMPTY
        return Outcome.REMOVED
    if safe:
        board[row][col] = QUEEN
        return Outcome.PLACED
    return Outcome.UNSAFE


def is_won(board: Board) -> bool:
    """Are there as many queens as rows, with none of them attacked?"""
    squares = find_queens(board)
    for row, col in squares:
        if not is_safe(board, row, col):
            return False
    return len(squares) == len(board)
