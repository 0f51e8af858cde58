"""A waiting program's variables, as text. None of the program's own code is run to get it."""

from collections.abc import Iterator
from enum import Enum
from types import FrameType
from typing import Any

_PLAIN = {str, int, float, bool, type(None)}
_BIGGEST = 14


def named_values(frames: list[FrameType], plain_too: bool) -> Iterator[tuple[str, Any, bool]]:
    """Each name, its value and whether it is global. An object's attributes count too."""
    everywhere = frames[0].f_globals
    for scope in [everywhere, *(frame.f_locals for frame in frames if frame.f_code.co_name != "<module>")]:
        for name, value in list(scope.items()):
            if type(value) in _PLAIN and not plain_too:
                continue
            yield name, value, scope is everywhere
            if type(value).__module__ == "__main__":
                attributes = getattr(value, "__dict__", {}).items()
                yield from ((f".{attribute}", held, False) for attribute, held in attributes)


def grid_text(value: Any) -> str:
    """Empty unless it is a 2-D array of about a board's size."""
    if type(value) is not list:
        if type(value).__name__ != "ndarray" or value.size > _BIGGEST**2 or value.ndim != 2:
            return ""
        value = value.tolist()
    if not 4 <= len(value) <= _BIGGEST or any(type(r) is not list or len(r) > _BIGGEST for r in value):
        return ""
    try:
        return "\n".join(["|".join(row) for row in value])[:5000]
    except TypeError:
        return "\n".join(["|".join(map(text_of, row)) for row in value])[:5000]


def text_of(value: Any, depth: int = 3) -> str:
    if type(value) in _PLAIN:
        return "a huge number" if type(value) is int and value.bit_length() > 4000 else str(value)[:200]
    if isinstance(value, Enum):
        return value.name
    if type(value).__name__ == "ndarray" and value.size < 1000:
        value = value.tolist()
    if depth and isinstance(value, list | tuple | set | frozenset | dict) and len(value) < 200:
        items = value.items() if isinstance(value, dict) else value
        return f"[{','.join(text_of(item, depth - 1) for item in items)}]"[:2000]
    return type(value).__name__
