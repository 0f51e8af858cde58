"""A learner's answer, beside what the rules' own function gives."""

import math
from collections.abc import Mapping
from typing import Any

from loopboard.checking.cases import is_grid
from loopboard.checking.exercise import same
from loopboard.gridgame.rules import fault_in
from loopboard.running.values import describe
from loopboard.wording import Message


def is_usable(theirs: Any, real: Any) -> bool:
    """Is it near enough in kind for the rest of the rules to carry on with?"""
    if is_grid(real):
        return not fault_in(theirs) and all(is_usable(cell, real[0][0]) for row in theirs for cell in row)
    if isinstance(real, list | tuple):
        is_as_long = isinstance(theirs, list | tuple) and len(theirs) == len(real)
        return is_as_long and all(map(is_usable, theirs, real))
    if isinstance(real, int | float):
        return isinstance(theirs, int | float) and abs(theirs) < 1e15 and math.isfinite(theirs)
    return type(theirs) is type(real)


def difference(theirs: Any, real: Any, given: Mapping[str, object]) -> Message | None:
    """Of a usable answer."""
    if not is_grid(real):
        if same(theirs, real):
            return None
        plain = [f"{name} = {describe(value)}" for name, value in given.items() if type(value) is not list]
        return Message("grid.other-value", theirs=describe(theirs), real=describe(real), given=plain)
    shapes = [(len(board), len(board[0])) for board in (theirs, real)]
    if shapes[0] != shapes[1]:
        return Message("grid.other-shape", theirs=shapes[0], real=shapes[1])
    for row, line in enumerate(real):
        for col, wanted in enumerate(line):
            if not same(got := theirs[row][col], wanted):
                return Message(
                    "grid.other-cell", theirs=describe(got), real=describe(wanted), cell=(row, col)
                )
    return None
