"""What a trial may spend. Large values cost steps too, so its steps bound both its time and its memory."""

import builtins
from collections.abc import Callable, Iterator
from functools import partial
from sys import getsizeof
from types import ModuleType
from typing import Any

_MODULES = {"collections", "copy", "functools", "itertools", "math", "operator", "random", "re", "string"}
_MOST_BYTES = 16_000  # in one value, so that a loop that doubles or squares it ends early
_FREE_BYTES, _BYTES_PER_STEP = 1_000, 128
_MOST_ITEMS, _ITEMS_PER_STEP = 20_000, 64
_STEEP_FUNCTIONS, _LARGEST_ARGUMENT = {"factorial", "comb", "perm", "new_board"}, 100
_SEQUENCES = (list, str, tuple, bytes)
_LONG_SERIES = {"count", "cycle", "repeat", "product", "permutations", "combinations"}


class Halt(BaseException):
    """The trial is over its limit, or wants a line that nobody types."""


class Meter:
    def __init__(self) -> None:
        self.steps_left = 0

    def step(self, steps: int = 1) -> bool:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise Halt
        return True

    def small(self, value: Any) -> Any:
        if (size := getsizeof(value)) > _FREE_BYTES:
            if size > _MOST_BYTES:
                raise Halt
            self.step(size // _BYTES_PER_STEP)
        return value

    def whole(self, value: Any) -> Any:
        """For printing. Lists that share lists can be tiny, and yet take for ever to write out."""
        waiting, count = [value], 0
        while waiting:
            item, count = waiting.pop(), count + 1
            if count > _MOST_ITEMS:
                raise Halt
            if isinstance(item, list | tuple):
                waiting += item
        self.step(count // 4)
        return value

    def times(self, left: Any, right: Any) -> Any:
        return left * self.factor(left, right)

    def factor(self, left: Any, right: Any) -> Any:
        """A product is refused before it is made: `[0] * n` can fill the memory at one go."""
        items, count = (left, right) if type(left) in _SEQUENCES else (right, left)
        if type(items) in _SEQUENCES and type(count) is int and len(items) * count > _MOST_BYTES:
            raise Halt
        return right

    def power(self, base: Any, exponent: Any) -> Any:
        return base ** self.exponent(base, exponent)

    def exponent(self, base: Any, exponent: Any) -> Any:
        if type(base) is type(exponent) is int and abs(base) > 1:
            self.shift(base, base.bit_length() * exponent)
        return exponent

    def shifted(self, number: Any, bits: Any) -> Any:
        return number << self.shift(number, bits)

    def shift(self, _number: Any, bits: Any) -> Any:
        if type(bits) is int and bits > _MOST_BYTES * 8:
            raise Halt
        return bits

    def range(self, *numbers: int) -> range:
        made = range(*numbers)
        if made[_ITEMS_PER_STEP:]:  # len() itself fails on the longest
            if made[_MOST_ITEMS:]:
                raise Halt
            self.step(len(made) // _ITEMS_PER_STEP)
        return made

    def imported(self, name: str, *rest: Any) -> Any:
        if name not in _MODULES and not name.startswith("loopboard.rules"):
            raise ImportError(name)
        return _MeteredModule(builtins.__import__(name, *rest), self)


class _MeteredModule:
    """Stands in for a module, some of whose functions could run away by themselves."""

    def __init__(self, module: ModuleType, meter: Meter) -> None:
        self._module, self._meter = module, meter

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return getattr(self._module, name, [each for each in vars(self._module) if each[0] != "_"])
        value = getattr(self._module, name)
        if isinstance(value, ModuleType):
            value = _MeteredModule(value, self._meter)
        elif name in _LONG_SERIES:
            value = partial(_counted, value, self._meter)
        elif name in _STEEP_FUNCTIONS:
            value = partial(_modest, value)
        setattr(self, name, value)
        return value


def _counted(series: Callable[..., Iterator[Any]], meter: Meter, *values: Any, **named: Any) -> Iterator[Any]:
    return (item for item in series(*values, **named) if meter.step())


def _modest(function: Callable[..., Any], *values: Any, **named: Any) -> Any:
    if any(type(value) is int and value > _LARGEST_ARGUMENT for value in (*values, *named.values())):
        raise Halt
    return function(*values, **named)
