"""The situations that an answer is tried on, and short ways to list many of them."""

import itertools
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, eq=False)
class Case:
    given: Mapping[str, Any] = field(default_factory=dict)
    typed: Sequence[str] = ()


def fresh(value: Any) -> Any:
    """A copy of nested lists. A check makes thousands, and deepcopy is ten times slower."""
    if type(value) is list:
        return [fresh(item) if type(item) in (list, dict, set) else item for item in value]
    if type(value) is dict:
        return {key: fresh(item) for key, item in value.items()}
    return set(value) if type(value) is set else value


def is_grid(value: object) -> bool:
    return type(value) is list and bool(value) and all(type(row) is list for row in value)


def cells_of(value: Any) -> Iterator[Any]:
    """The markers in a board or in one row."""
    for row in value if is_grid(value) else [value]:
        yield from (cell for cell in row if type(cell) in (str, bool))


def grid(picture: str) -> list[list[str]]:
    """`grid("*Q **")` is `[["*", "Q"], ["*", "*"]]`."""
    return [list(row) for row in picture.split()]


def every(**choices: Iterable[Any]) -> Iterator[dict[str, Any]]:
    """Each combination of the values, with the last name changing fastest."""
    for values in itertools.product(*choices.values()):
        yield dict(zip(choices, values, strict=True))


def all_rows(longest: int = 5) -> Iterator[list[str]]:
    """Every row of "*" and "Q" up to that length, then a few longer ones."""
    for length in range(1, longest + 1):
        yield from sorted(map(list, itertools.product("*Q", repeat=length)), key=lambda row: row.count("Q"))
    dice = random.Random(0)
    for length in (8, 9, 12, 20):
        yield from (dice.choices("**Q", k=length), ["*"] * (length - 1) + ["Q"], ["*"] * length)


def all_boards(square: bool = False) -> Iterator[list[list[str]]]:
    """Every board of up to six squares, then seeded larger ones. Rectangles show up swapped bounds."""
    dice = random.Random(0)
    small = [(2, 2), (2, 3), (3, 2), (1, 1), (1, 3), (3, 1)]
    shapes = [*small, (3, 3), (3, 4), (4, 4), (5, 3), (6, 6), (4, 9), (9, 9)]
    for rows, cols in (shape for shape in shapes if shape[0] == shape[1] or not square):
        size = rows * cols
        fillings: list[Sequence[str]] = list(itertools.product("*Q", repeat=size)) if size <= 6 else []
        if not fillings:
            places = range(-1, size) if size <= 16 else (0, cols - 1, size - cols, size - 1)
            fillings += [["Q" if i == place else "*" for i in range(size)] for place in places]
            fillings += [dice.choices("***Q", k=size) for _ in range(4)]
        for cells in sorted(fillings, key=lambda cells: cells.count("Q")):
            yield [list(cells[r * cols : (r + 1) * cols]) for r in range(rows)]
