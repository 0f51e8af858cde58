"""Proves that a `while` loop will never end.

It finds the variables that decide whether the loop ends, by a test or by an error. If the loop only works
on plain values, and those variables come back to values that they have had, it can only go round again.
"""

import ast
import pickle
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

_HARMLESS_CALLS = {"print", "len", "str", "abs", "bool", "range"}
_PURE_CALLS = _HARMLESS_CALLS | set(
    "all any chr enumerate float int list max min ord reversed round set sorted sum tuple zip".split()
)
_FOLLOWED = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.For, ast.While, ast.Pass)
_JUMPS = (ast.Break, ast.Continue, ast.Return, ast.Raise, ast.Assert)
_UNFOLLOWED = (ast.Yield, ast.YieldFrom, ast.Await, ast.NamedExpr, ast.Lambda)
_SINGLE_VALUES = (int, float, bool, str, type(None), range)
_CONTAINERS = (list, tuple, set, dict)
_MOST_ITEMS = 5_000
_ABSENT = "no such variable"


@dataclass
class _Statement:
    """Without the statements inside it."""

    reads: set[str]  # with those of the tests that it stands under
    assigns: set[str] = field(default_factory=set)
    alters: set[str] = field(default_factory=set)  # in place
    decides: set[str] = field(default_factory=set)  # on which it depends whether it jumps or fails


class StuckProof:
    def __init__(self, loop: ast.While) -> None:
        self._states: set[bytes] = set()
        self._calls = [node.func for node in ast.walk(loop) if isinstance(node, ast.Call)]
        self._functions = {callee.id for callee in self._calls if isinstance(callee, ast.Name)}
        self._variables = _names(loop) - self._functions
        self._can_follow = all(map(_can_follow, ast.walk(loop)))
        statements = list(_statements(loop, set()))
        self._altered = {name for statement in statements for name in statement.alters}
        self._deciding = _deciding(loop, statements) - self._functions

    def is_proved(self, frame: FrameType) -> bool:
        """Call it at the start of passes, in one run of the loop."""
        scope = {**frame.f_globals, **frame.f_locals}
        values = {name: scope.get(name, _ABSENT) for name in self._variables}
        all_built_in = all(name in _PURE_CALLS and name not in scope for name in self._functions)
        is_plain = all(type(value) in _SINGLE_VALUES + _CONTAINERS for value in values.values())
        if not (self._can_follow and all_built_in and is_plain):
            return False
        state = [values[name] for name in sorted(self._deciding)]
        inside = _containers_in(state)
        if inside is None or any(id(values[name]) in inside for name in self._altered - self._deciding):
            return False
        snapshot = pickle.dumps(state)  # which also shows which lists are shared
        has_come_back = snapshot in self._states
        self._states.add(snapshot)
        return has_come_back


def _can_follow(node: ast.AST) -> bool:
    if isinstance(node, ast.stmt):
        return isinstance(node, _FOLLOWED + _JUMPS)
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name | ast.Attribute)
    return not isinstance(node, _UNFOLLOWED)


def _names(*nodes: ast.AST) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def _statements(node: Any, tests: set[str]) -> Iterator[_Statement]:
    blocks = [*getattr(node, "body", []), *getattr(node, "orelse", [])]
    own = [child for child in ast.iter_child_nodes(node) if child not in blocks]
    statement = _Statement(tests | _names(*own))
    for part in (part for child in own for part in ast.walk(child)):
        if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
            (statement.alters if isinstance(node, ast.AugAssign) else statement.assigns).add(part.id)
        elif isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store):
            statement.alters |= _names(part.value)
        elif isinstance(part, ast.Attribute):
            statement.alters |= _names(part.value)
        if _may_fail(part):
            statement.decides |= tests | _names(part)
    if isinstance(node, _JUMPS) or _may_fail(node):
        statement.decides |= statement.reads
    yield statement
    for inner in blocks:
        yield from _statements(inner, statement.reads)


def _may_fail(node: ast.AST) -> bool:
    """On some pass, though it worked on the passes before."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.attr != "append"
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) not in _HARMLESS_CALLS
    if isinstance(node, ast.BinOp | ast.AugAssign):
        return not isinstance(node.op, ast.Add | ast.Sub | ast.Mult)
    if isinstance(node, ast.Assign):
        return any(isinstance(target, ast.Tuple | ast.List) for target in node.targets)
    return isinstance(node, ast.Subscript)


def _deciding(loop: ast.While, statements: list[_Statement]) -> set[str]:
    assigned = {name for statement in statements for name in statement.assigns}
    deciding = _names(loop.test)
    for statement in statements:
        # A list that is altered under a name that moves about could be any list.
        deciding |= statement.decides | (statement.alters & assigned & _receivers(loop))
    while True:
        feeding = [s.reads for s in statements if (s.assigns | s.alters) & deciding]
        if deciding.union(*feeding) == deciding:
            return deciding
        deciding = deciding.union(*feeding)


def _receivers(loop: ast.While) -> set[str]:
    """Names that may stand for a list that is being altered. `count += 1` alters no list."""
    found = set()
    for node in ast.walk(loop):
        if isinstance(node, ast.Attribute | ast.Subscript):
            found |= _names(node.value)
        elif isinstance(node, ast.AugAssign):
            adds_a_constant = isinstance(node.op, ast.Add | ast.Sub) and isinstance(node.value, ast.Constant)
            found |= set() if adds_a_constant else _names(node.target)
    return found


def _containers_in(values: list[Any]) -> set[int] | None:
    """Their ids; or None if there are too many values, or one isn't plain."""
    waiting = list(values)
    found: set[int] = set()
    for _ in range(_MOST_ITEMS):
        if not waiting:
            return found
        value = waiting.pop()
        if type(value) in _CONTAINERS and len(value) < _MOST_ITEMS:
            found.add(id(value))
            waiting += value.items() if type(value) is dict else value
        elif type(value) not in _SINGLE_VALUES or (type(value) is str and len(value) > _MOST_ITEMS):
            return None
    return None
