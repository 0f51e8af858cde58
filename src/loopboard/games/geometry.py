"""Squares and directions, on any board."""

import itertools

from loopboard.drawing import Cell

HEADINGS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


def squares_of(n: int) -> list[Cell]:
    return list(itertools.product(range(n), range(n)))


def direction(start: Cell, end: Cell) -> Cell:
    """One step from start towards end."""
    return _sign(end[0] - start[0]), _sign(end[1] - start[1])


def steps_apart(start: Cell, end: Cell) -> int:
    """Counting a diagonal step as one."""
    return max(abs(start[0] - end[0]), abs(start[1] - end[1]))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
