"""Counting and completing Angry Queens boards. A set of columns is held as the bits of an int."""

import random

from loopboard.rules.queens import QUEEN, Board, Square, find_queens, is_safe, new_board

MAX_COUNTED = 13
MAX_TRIES = 400_000


def count_solutions(n: int) -> int:
    """How many ways there are to win on an n x n board."""
    if not isinstance(n, int) or not 3 < n <= MAX_COUNTED:
        raise ValueError(
            f"The size must be a whole number from 4 to {MAX_COUNTED}, not {n!r}: "
            "each queen more takes about six times as long to count."
        )
    everything = (1 << n) - 1

    def count(cols: int, leftward: int, rightward: int) -> int:
        if cols == everything:
            return 1
        total = 0
        free = everything & ~(cols | leftward | rightward)
        while free:
            bit = free & -free
            free ^= bit
            total += count(cols | bit, (leftward | bit) >> 1, (rightward | bit) << 1)
        return total

    # Mirror images come in pairs, so half of the first row is enough.
    by_first_col = [count(1 << col, 1 << col >> 1, 2 << col) for col in range((n + 1) // 2)]
    return sum(by_first_col) + sum(by_first_col[: n // 2])


def complete(board: Board) -> Board | None:
    """A new, won board that keeps this board's queens, or None if there is none."""
    n = len(board)
    if any(len(row) != n for row in board):
        raise ValueError("An Angry Queens board has as many columns as rows.")
    solved = new_board(n)
    standing = find_queens(board)
    if not all(is_safe(board, row, col) for row, col in standing):
        return None
    added = _Search(n).run(standing)
    if added is None:
        return None
    for row, col in standing + added:
        solved[row][col] = QUEEN
    return solved


class _Restart(Exception):
    """This attempt has used up its tries."""


class _Search:
    """Backtracking that always fills the row with the fewest free squares."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.tries_left = 0
        self.col_order = sorted(range(n), key=lambda col: abs(2 * col - n))

    def run(self, standing: list[Square]) -> list[Square] | None:
        last = self.n - 1
        rows = sorted(set(range(self.n)) - {row for row, _ in standing})
        cols = (1 << self.n) - 1 - sum(1 << col for _, col in standing)
        rising = sum(1 << (row + col) for row, col in standing)
        falling = sum(1 << (col - row + last) for row, col in standing)
        # On a large board one unlucky early choice can cost hours, and a new order costs little.
        allowance = MAX_TRIES if self.n <= 20 else 500
        dice = random.Random(0)
        spent = 0
        while spent < MAX_TRIES:
            self.tries_left = allowance
            try:
                return self._fill(rows, cols, rising, falling)
            except _Restart:
                spent += allowance
                allowance += allowance // 4
                dice.shuffle(self.col_order)
        raise ValueError(f"This position is too hard to settle in {MAX_TRIES:,} tries.")

    def _fill(self, rows: list[int], cols: int, rising: int, falling: int) -> list[Square] | None:
        if not rows:
            return []
        self.tries_left -= 1
        if self.tries_left < 0:
            raise _Restart
        last = self.n - 1
        fewest, row, choices = self.n + 1, 0, 0
        seen = seen_twice = 0
        for r in rows:
            free = cols & ~(rising >> r | falling >> (last - r))
            if free.bit_count() < fewest:
                if not free:
                    return None
                fewest, row, choices = free.bit_count(), r, free
            seen_twice |= seen & free
            seen |= free
        if seen != cols:
            return None
        lone_cols = seen & ~seen_twice
        if lone_cols and fewest > 1:  # a column with one free square forces a move too
            choices = lone_cols & -lone_cols
            row = next(r for r in rows if choices & ~(rising >> r | falling >> (last - r)))

        other_rows = [r for r in rows if r != row]
        for col in self.col_order:
            bit = 1 << col
            if choices & bit:
                rest = self._fill(other_rows, cols ^ bit, rising | bit << row, falling | bit << (last - row))
                if rest is not None:
                    return [(row, col), *rest]
        return None
