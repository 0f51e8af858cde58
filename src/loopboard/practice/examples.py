"""Random givens for a drill's cases, smallest first."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

_SHAPES = [
    (2, 2),
    (2, 3),
    (3, 2),
    (1, 3),
    (3, 1),
    (3, 3),
    (3, 4),
    (4, 3),
]  # rectangles show up swapped bounds
Board = list[list[Any]]


def lists(dice: Random, values: Iterable[Any], shortest: int = 1) -> list[list[Any]]:
    pool = list(values)
    return [dice.choices(pool, k=length) for length in range(shortest, 8) for _ in range(7)]


def boards(
    dice: Random, values: Iterable[Any], shapes: Sequence[tuple[int, int]] = _SHAPES, each: int = 5
) -> list[Board]:
    pool = list(values)
    return [[dice.choices(pool, k=cols) for _ in range(rows)] for rows, cols in shapes for _ in range(each)]


def squares(some_boards: Iterable[Board], name: str = "board") -> Iterator[dict[str, Any]]:
    """A case for each `row` and `col` of each board."""
    for board in some_boards:
        for row, line in enumerate(board):
            yield from ({name: board, "row": row, "col": col} for col in range(len(line)))
