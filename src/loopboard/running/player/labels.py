"""The variables that the code uses as a list's indexes. Each sits on the label that it equals."""

import ast
import warnings
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from loopboard.running.trace import Value

Label = tuple[int, str, int, str]  # a grid's id, "row" or "col", the number on the label, and the variable


class Indexing(NamedTuple):
    holder: str
    depth: int  # 0 for the `r` of board[r][c], and 1 for the `c`
    variable: str


def indexings(source: str) -> dict[str, list[Indexing]]:
    """By function; the cell's own are under the empty name."""
    try:
        with warnings.catch_warnings(action="ignore"):
            waiting: list[tuple[str, ast.AST]] = [("", ast.parse(source))]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}
    found: dict[str, set[Indexing]] = {}
    while waiting:
        function, node = waiting.pop()
        function = node.name if isinstance(node, ast.FunctionDef) else function
        found.setdefault(function, set()).update(_indexings_in(node))
        waiting += [(function, child) for child in ast.iter_child_nodes(node)]
    return {function: sorted(uses) for function, uses in found.items()}


def _indexings_in(node: ast.AST) -> Iterator[Indexing]:
    match node:
        case ast.Subscript(ast.Name(holder), index) if variable := _variable_of(index):
            yield Indexing(holder, 0, variable)
        case ast.Subscript(ast.Subscript(ast.Name(holder)), index) if variable := _variable_of(index):
            yield Indexing(holder, 1, variable)
        case ast.For(target, values) | ast.comprehension(target, values):
            match target, values:
                case ast.Tuple([ast.Name(variable), _]), ast.Call(
                    ast.Name("enumerate"), [ast.Name(holder)], []
                ):
                    yield Indexing(holder, 0, variable)


def _variable_of(index: ast.expr) -> str | None:
    """The `r` of `r`, `r + 1` and `r - step`."""
    match index:
        case ast.Name(name) | ast.BinOp(ast.Name(name), ast.Add() | ast.Sub()):
            return name
    return None


def labels(
    uses: list[Indexing], variables: Mapping[str, Value], axes: Mapping[Value, list[tuple[int, str]]]
) -> list[Label]:
    """`axes` says, for each list on show, which grid's rows or columns its first and second index count."""
    found: dict[Label, None] = {}
    for holder, depth, variable in uses:
        value, counted = variables.get(variable), axes.get(variables.get(holder, ""), [])
        if depth < len(counted) and isinstance(value, str) and value.removeprefix("-").isdecimal():
            found[*counted[depth], int(value), variable] = None
    return list(found)
