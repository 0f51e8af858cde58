"""Values that would fill the memory before the time is up: a list that keeps doubling, or a huge power."""

import ast
import math
import sys
from collections import defaultdict
from functools import lru_cache
from types import FrameType
from typing import Any

# Seconds. From a few megabytes on, doubling takes longer than this even in memory that is being reused.
LOOK_EVERY = 0.0003
_NOTICED, _MOST = 2**18, 15 * 2**20  # bytes
_FAST = 1.5
_SEQUENCES = (str, bytes, list, tuple)
_MOST_ROWS = 30
_MOST_DIGITS = 10**6


class GrowthWatch:
    def __init__(self) -> None:
        self._sizes: dict[str, list[int]] = defaultdict(list)

    def doubling_variable(self, loop: ast.AST, frame: FrameType) -> str | None:
        """One that is now large, and whose last step was much larger than the step before."""
        variables = frame.f_locals
        for name in _names_in(loop):
            size, sizes = _size_of(variables.get(name, frame.f_globals.get(name))), self._sizes[name]
            if size < _NOTICED or (sizes and size < sizes[-1]):
                sizes.clear()
            elif not sizes or size >= sizes[-1] * _FAST:
                sizes.append(size)
                if size >= _MOST and len(sizes) >= 3 and size - sizes[-2] >= (sizes[-2] - sizes[-3]) * _FAST:
                    return name
            elif size > sizes[-1] * 1.01:
                sizes[:] = [size]  # it grows, but steadily
        return None


class ModestBase:
    """Stands in for a whole number during one `**`."""

    def __init__(self, number: int) -> None:
        self._number = number

    def __pow__(self, exponent: Any) -> Any:
        refuse_a_huge_power(self._number, exponent)
        return self._number**exponent


def modest_pow(*arguments: Any, **named: Any) -> Any:
    """Stands in for `pow`. With a modulus, its result is small."""
    given = dict(zip(("base", "exp", "mod"), arguments, strict=False)) | named
    if given.get("mod") is None:
        refuse_a_huge_power(given.get("base"), given.get("exp"))
    return pow(*arguments, **named)


def refuse_a_huge_power(base: object, exponent: object) -> None:
    if type(base) is int and type(exponent) is int and abs(base) > 1:
        if exponent > _MOST_DIGITS / math.log10(abs(base)):
            raise OverflowError("this power has over a million digits, which is too many to work out here")


def _size_of(value: object) -> int:
    if type(value) is list and len(value) <= _MOST_ROWS:  # a board, one of whose rows may be the one
        return sum(sys.getsizeof(row) for row in value if type(row) in _SEQUENCES)
    return sys.getsizeof(value) if type(value) in _SEQUENCES else 0


@lru_cache(maxsize=64)
def _names_in(loop: ast.AST) -> list[str]:
    names = [node for node in ast.walk(loop) if isinstance(node, ast.Name)]
    names.sort(key=lambda node: not isinstance(node.ctx, ast.Store))
    return list(dict.fromkeys(node.id for node in names))
