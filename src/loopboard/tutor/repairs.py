"""Experiments on wrong code: if one small change makes it right, that change names the mistake."""

import ast
import copy
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from loopboard.tutor.mistake import Mistake
from loopboard.tutor.source import parse
from loopboard.wording import Message

_SECONDS = 0.5  # of processor time; a longer search isn't worth the learner's wait
_NEIGHBOUR: dict[type, type] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}


class GivenList(NamedTuple):
    """One whose size differs from case to case."""

    name: str
    is_board: bool


class _Edit(NamedTuple):
    family: str  # edits of one family are also tried together
    mistake: str
    why: Message  # its `code` and `line` are added later
    replace: Callable[[Any], ast.AST]


def find_repair(source: str, works: Callable[[str], bool], given: GivenList | None) -> Mistake | None:
    tree = parse(source)
    nodes: list[Any] = list(ast.walk(tree))
    families: defaultdict[str, list[tuple[int, _Edit]]] = defaultdict(list)
    for place, node in enumerate(nodes):
        for edit in _edits(node, given):
            families[edit.family].append((place, edit))
    deadline = time.process_time() + _SECONDS
    for family in sorted(families):
        for group in _groups(families[family], nodes):
            if time.process_time() > deadline:
                return None
            if works(_edited(tree, dict(group))):
                place, edit = min(group, key=lambda entry: nodes[entry[0]].lineno)
                node = nodes[place]
                why = Message(edit.why.key, code=ast.unparse(node)[:70], line=node.lineno, **edit.why.facts)
                return Mistake(edit.mistake, why, node.lineno)
    return None


def _groups(edits: list[tuple[int, _Edit]], nodes: list[Any]) -> Iterator[list[tuple[int, _Edit]]]:
    """Each edit alone, then each line's together, then all: a slip is often made twice."""
    if not edits[0][1].family.startswith("1"):
        yield from ([edit] for edit in edits)
        lines = {nodes[place].lineno for place, _ in edits}
        by_line = ([edit for edit in edits if nodes[edit[0]].lineno == line] for line in sorted(lines))
        yield from (group for group in by_line if 1 < len(group) < len(edits))
        if len(edits) == 1:
            return
    yield edits


def _edited(tree: ast.Module, edits: dict[int, _Edit]) -> str:
    twin = copy.deepcopy(tree)
    chosen = {node: edits[place] for place, node in enumerate(ast.walk(twin)) if place in edits}

    class Editor(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            self.generic_visit(node)
            return chosen[node].replace(node) if node in chosen else node

    return ast.unparse(Editor().visit(twin))


def _replaced_by(expression: str) -> Callable[[Any], ast.AST]:
    return lambda _: ast.parse(expression, mode="eval").body


def _edits(node: ast.AST, given: GivenList | None) -> Iterator[_Edit]:
    """A family's first character sets its turn: a fixed size can pass for an off-by-one, not the reverse."""
    if given and isinstance(node, ast.Constant) and type(node.value) is int and node.value >= 3:
        why = Message("repair.fixed-size", name=given.name, noun="board" if given.is_board else "list")
        for size in (node.value, node.value + 1):
            yield _Edit(
                f"1 {size}", "fixed-size", why, _replaced_by(f"len({given.name}) + {node.value - size}")
            )
    if isinstance(node, ast.Break):
        yield _Edit("2 break", "flag-overwritten", Message("repair.early-break"), lambda _: ast.Pass())
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield _Edit("3 swap", "swapped-row-col", Message("repair.swapped-indexes"), _swapped)
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            if type(op) in _NEIGHBOUR:
                yield _Edit(
                    f"4 {i} {type(op).__name__}", "off-by-one", Message("repair.comparison"), _loosened(i)
                )
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "range" and node.args:
        for end in (0, 1) if len(node.args) > 1 else (1,):
            for shift in (1, -1):
                why = Message("repair.range", at_stop=end == 1)
                yield _Edit(f"5 range {end} {shift}", "off-by-one", why, _shifted(end, shift))
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "enumerate" and node.args:
        if node.args[1:] or node.keywords:
            why = Message("repair.enumerate")
            yield _Edit("5 enumerate", "off-by-one", why, lambda call: ast.Call(call.func, call.args[:1], []))
    if isinstance(node, ast.For | ast.While) and _is_first_value(node.body[0]):
        why = Message("repair.reset-in-loop", reset_line=node.body[0].lineno)
        yield _Edit("2 reset", "flag-overwritten", why, _hoisted)
    if isinstance(node, ast.BoolOp):
        yield _Edit(
            f"6 {type(node.op).__name__}", "wrong-condition", Message("repair.connective"), _other_connective
        )


def _is_first_value(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and ast.unparse(statement.value) in ("0", "True", "False", "[]")


def _hoisted(loop: Any) -> ast.AST:
    first, loop.body[0] = loop.body[0], ast.Pass()
    return ast.If(ast.Constant(True), [first, loop], [])


def _swapped(node: Any) -> ast.AST:
    inner = ast.Subscript(node.value.value, node.slice, ast.Load())
    return ast.Subscript(inner, node.value.slice, node.ctx)


def _loosened(i: int) -> Callable[[Any], ast.AST]:
    def edit(node: ast.Compare) -> ast.AST:
        node.ops[i] = _NEIGHBOUR[type(node.ops[i])]()
        return node

    return edit


def _shifted(i: int, shift: int) -> Callable[[Any], ast.AST]:
    def edit(node: ast.Call) -> ast.AST:
        at = min(i, len(node.args) - 1)
        node.args[at] = ast.BinOp(node.args[at], ast.Add(), ast.Constant(shift))
        return node

    return edit


def _other_connective(node: ast.BoolOp) -> ast.AST:
    return ast.BoolOp(ast.Or() if isinstance(node.op, ast.And) else ast.And(), node.values)


def with_given_restored(source: str, name: str) -> str:
    """The answer as it would be if whatever overwrites this variable had used a name of its own."""

    def sets_it(node: ast.AST, top: bool = True) -> bool:
        if isinstance(node, ast.Name):
            return node.id == name and isinstance(node.ctx, ast.Store)
        if not top and isinstance(node, ast.For | ast.While | ast.comprehension):
            return False
        return any(sets_it(child, False) for child in ast.iter_child_nodes(node))

    tree = parse(source)
    for node in list(ast.walk(tree)):
        body = getattr(node, "body", None)
        for i, statement in reversed(list(enumerate(body))) if isinstance(body, list) else ():
            if (node is tree or isinstance(statement, ast.For | ast.While)) and sets_it(statement):
                body.insert(i + 1, ast.parse(f"{name} = _given").body[0])  # type: ignore[union-attr]
    return f"_given = {name}\n{ast.unparse(tree)}"
