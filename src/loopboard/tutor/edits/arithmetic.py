"""Slips in sums: an operator, the brackets, or being one out."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.edits.conditions import between
from loopboard.tutor.outline import PLAIN, Code, is_a_stop, operand

_SIGN = re.compile(r"\*\*|//|[-+*/%^]")
_MEANT = {
    "+": [("-", 1.4), ("*", 2.0)],
    "-": [("+", 1.4)],
    "*": [("+", 2.0), ("**", 2.0)],
    "/": [("//", 1.0), ("*", 2.2), ("%", 2.2)],
    "//": [("%", 1.8), ("/", 1.8), ("*", 2.2)],
    "%": [("//", 1.8)],
    "**": [("*", 1.8)],
    "^": [("**", 1.0)],
}


def edits(code: Code, node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.BinOp):
        yield from _operators(code, node, node.left, node.right)
        yield from _rearranged(code, node)
    if isinstance(node, ast.Call) and code.of(node.func) == "range":
        yield from _shifted_ranges(code, node)
    if isinstance(node, ast.AugAssign):
        yield from _operators(code, node, node.target, node.value)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        yield code.replace(node, code.of(node.operand), "sign", 1.7)
    if isinstance(node, ast.expr) and _is_a_number(code, node):
        yield from _one_out(code, node)


def _operators(code: Code, node: Any, left: ast.expr, right: ast.expr) -> Iterator[Edit]:
    if sign := between(code, left, right, _SIGN):
        for meant, cost in _MEANT.get(sign[0], []):
            kind = "float-division" if (sign[0], meant) == ("/", "//") else "operator"
            yield code.edit(node, kind, cost, Splice(*sign.span(), meant), sign=sign[0])


def _rearranged(code: Code, node: ast.BinOp) -> Iterator[Edit]:
    left, right = node.left, node.right
    if not (sign := between(code, left, right, _SIGN)):
        return
    if sign[0] not in ("+", "*"):
        turned = f"{operand(code, right, 6)} {sign[0]} {operand(code, left, 7)}"
        yield code.replace(node, turned, "turned-round", 1.4, slip="turned")
    if sign[0] in ("+", "-"):
        yield from _across_a_bracket(code, node, sign[0])
    is_one = isinstance(right, ast.Constant) and right.value == 1
    yield code.replace(node, code.of(left), *_dropping(is_one), part=code.quoted(right), slip=f"{sign[0]}1")
    yield code.replace(node, code.of(right), "needless-term", 2.5, part=code.quoted(left))
    if isinstance(right, ast.BinOp) and (inner := between(code, right.left, right.right, _SIGN)):
        start = f"{operand(code, left)} {sign[0]} {code.of(right.left)}"
        yield code.replace(node, f"({start}) {inner[0]} {code.of(right.right)}", "brackets", 1.3, slip="left")
    if isinstance(left, ast.BinOp) and (inner := between(code, left.left, left.right, _SIGN)):
        end = f"{code.of(left.right)} {sign[0]} {operand(code, right, 6)}"
        yield code.replace(node, f"{code.of(left.left)} {inner[0]} ({end})", "brackets", 1.5, slip="right")


def _dropping(is_one: bool) -> tuple[str, float]:
    return ("one-out", 1.2) if is_one else ("needless-term", 2.3)


def _is_a_number(code: Code, node: ast.expr) -> bool:
    """As far as the text shows. Constants have edits of their own."""
    match node:
        case ast.Name(name, ast.Load()):
            return name in code.variables and code.sort_of(name) == PLAIN
        case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant()):
            return False
        case ast.Call(ast.Name("len" | "int" | "abs") | ast.Attribute(_, "index" | "count" | "randint")):
            return True
    return isinstance(node, ast.BinOp)


def _is_set_again(code: Code, first: ast.Assign) -> bool:
    name = code.of(first.targets[0])
    stores = [node for node in code.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    return sum(node.id == name for node in stores) > 1


def _shifted_ranges(code: Code, node: ast.Call) -> Iterator[Edit]:
    """Counting from 1 where 0 was meant, or the reverse."""
    match node.args:
        case [stop]:
            yield code.replace(
                node, f"range(1, {operand(code, stop)} + 1)", "range-shifted", 1.4, is_high=False
            )
        case [ast.Constant(1), ast.BinOp(stop, ast.Add(), ast.Constant(1))]:
            yield code.replace(node, f"range({code.of(stop)})", "range-shifted", 1.2, is_high=True)


def _across_a_bracket(code: Code, node: ast.BinOp, sign: str) -> Iterator[Edit]:
    """`line[c] + 1` for `line[c + 1]`, and `int(text + 1)` for `int(text) + 1`."""
    term, parent = f" {sign} {code.of(node.right)}", code.parent[node]
    if isinstance(node.left, ast.Subscript) or getattr(node.left, "args", None):
        left = code.of(node.left)
        yield code.replace(
            node, left[:-1] + term + left[-1], "across-a-bracket", 1.4, part=term[1:], is_inside=False
        )
    if code.called_with(node) and len(parent.args) == 1 and not parent.keywords:
        meant = f"{code.called_with(node)}({code.of(node.left)}){term}"
        yield code.replace(
            parent,
            meant,
            "across-a-bracket",
            0.95 if meant[:4] == "int(" else 1.5,
            part=term[1:],
            is_inside=True,
        )


def _one_out(code: Code, node: ast.expr) -> Iterator[Edit]:
    parent, text = code.parent[node], operand(code, node)
    if isinstance(parent, ast.BinOp):
        if isinstance(parent.op, ast.Mult):
            yield code.replace(node, f"{text} - 1", "one-out", 2.0)
            yield code.replace(node, f"{text} - 2", "constant", 2.4)
        return
    in_range = code.called_with(node) == "range"
    cost = 1.2 if in_range or code.called_with(node).endswith("randint") else 1.8
    if isinstance(parent, ast.Compare) and node is not parent.left:
        cost = 1.5  # the limit is likelier to be wrong than what is tested
    if isinstance(parent, ast.Subscript):
        counts_back = any(text.startswith(f"{size} - ") for size in code.sizes)
        cost = 1.05 if counts_back else 1.6
    if isinstance(parent, ast.Assign) and text in code.sizes and _is_set_again(code, parent):
        cost = 1.3  # a counter starts at the size, where the last position was meant
    for change in ("- 1", "+ 1"):
        yield code.replace(
            node,
            f"{text} {change}",
            "one-out",
            cost,
            slip=f"{code.called_with(node)}{text}{change}",
            is_a_stop=is_a_stop(code, node),
        )
    if in_range and len(parent.args) == 1:
        yield code.edit(parent, "starts-at-0", 1.6, code.splice(node, f"1, {code.of(node)}"))
