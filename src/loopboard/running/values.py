"""Looking at the learner's values without running any of their code."""

import ast
import itertools
import operator
from enum import Enum
from types import FrameType

from loopboard.phrases import shortened

_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
_PLAIN = (bool, float, complex, range, type(None))
_MOST_ITEMS = 12
_MOST_LETTERS = 60


def describe(value: object, depth: int = 3) -> str:
    """Like repr, with the double quotes that the lessons use."""
    kind = type(value)
    if type(value) is int:
        return (
            str(value) if value.bit_length() < 200 else f"<about {int(value.bit_length() * 0.30103)} digits>"
        )
    if type(value) is str:
        text = repr(shortened(value, _MOST_LETTERS))
        return text if '"' in text else f'"{text[1:-1]}"'
    if kind in _PLAIN:
        return repr(value)
    if isinstance(value, list | tuple | set | frozenset | dict) and kind in _BRACKETS:
        opening, closing = tuple(_BRACKETS[kind])
        if not value:
            return repr(value)
        if depth == 0:
            return f"{opening}…{closing}"
        items = [
            describe(item, depth - 1)
            + (f": {describe(value[item], depth - 1)}" if type(value) is dict else "")
            for item in itertools.islice(value, _MOST_ITEMS)
        ]
        if len(value) > _MOST_ITEMS:
            items.append("…")
        if kind is tuple and len(value) == 1:
            return f"({items[0]},)"
        return opening + ", ".join(items) + closing
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    return f"<{kind.__name__}>"


def peek_number(node: ast.AST, frame: FrameType) -> int | None:
    """The value of an expression, if it is simple arithmetic on whole numbers."""
    value = None
    if isinstance(node, ast.Constant):
        value = node.value
    elif isinstance(node, ast.Name):
        value = frame.f_locals.get(node.id, frame.f_globals.get(node.id))
    elif isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        left, right = peek_number(node.left, frame), peek_number(node.right, frame)
        value = None if left is None or right is None else _ARITHMETIC[type(node.op)](left, right)
    return value if type(value) is int and abs(value) < 10**9 else None
