"""Minesweeper. The mines are laid at the first click, away from it."""

import random

title = "Minesweeper"
instructions = "Open every square that has no mine. A number counts the mines that touch its square."

ROWS, COLS, MINES = 7, 9, 8
CLOSED, MINE, OPEN, BLOWN = ".", "M", "open", "boom"


def neighbours(board, row, col):
    rows = range(max(row - 1, 0), min(row + 2, len(board)))
    cols = range(max(col - 1, 0), min(col + 2, len(board[0])))
    return [(r, c) for r in rows for c in cols if (r, c) != (row, col)]


def count_mines(field, row, col):
    return sum(field[r][c] == MINE for r, c in neighbours(field, row, col))


def number_at(board, row, col):
    field = [[MINE if square in (MINE, BLOWN) else CLOSED for square in line] for line in board]
    return count_mines(field, row, col)


def holds(board, kind):
    return any(kind in line for line in board)


def new_board():
    return [[CLOSED] * COLS for _ in range(ROWS)]


def lay_mines(board, row, col):
    far = [(r, c) for r in range(ROWS) for c in range(COLS) if max(abs(r - row), abs(c - col)) > 1]
    for r, c in random.sample(far, MINES):
        board[r][c] = MINE


def click(board, row, col):
    if holds(board, BLOWN) or is_won(board):
        return "This game is over."
    if not holds(board, OPEN):
        lay_mines(board, row, col)
    if board[row][col] == MINE:
        board[row][col] = BLOWN
        return f"Boom! ({row}, {col}) was a mine. Press Undo, or start a new game."
    waiting = [(row, col)]
    while waiting:
        r, c = waiting.pop()
        if board[r][c] == CLOSED:
            board[r][c] = OPEN
            if number_at(board, r, c) == 0:
                waiting += neighbours(board, r, c)
    return f"({row}, {col}) shows {number_at(board, row, col)}."


def is_won(board):
    return not holds(board, CLOSED) and not holds(board, BLOWN)


def label(board, row, col):
    if board[row][col] == OPEN:
        return number_at(board, row, col)
    is_over = holds(board, BLOWN) or is_won(board)
    return MINE if is_over and board[row][col] != CLOSED else ""


def shade(board, row, col):
    return {OPEN: None, BLOWN: "red"}.get(board[row][col], "#a5c8f0")


def spoken(board, row, col):
    return {"": "closed", MINE: "mine"}.get(label(board, row, col))
