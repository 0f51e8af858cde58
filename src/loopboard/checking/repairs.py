"""Experiments on a wrong answer: if one small change makes it right, that change names the mistake."""

import ast
import copy
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from loopboard.checking.attempt import Answer, Attempt, Finding, Run
from loopboard.checking.cases import is_grid
from loopboard.running.instrument import compile_quietly

BUDGET = 10_000
_SECONDS = 0.5  # of processor time; a longer search isn't worth the learner's wait
_NEIGHBOUR: dict[type, type] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}


class _Edit(NamedTuple):
    family: str  # edits of one family are also tried together
    mistake: str
    why: str  # {code} stands for the learner's own words
    replace: Callable[[Any], ast.AST]


def parse(source: str) -> ast.Module:
    tree: ast.Module = compile_quietly(source, "<answer>", ast.PyCF_ONLY_AST)
    return tree


def is_same_code(first: str, second: str) -> bool:
    """Comments and layout aside."""
    try:
        return ast.dump(parse(first)) == ast.dump(parse(second))
    except SyntaxError:
        return first.split() == second.split()


def works(attempt: Attempt, source: str, runs: list[Run]) -> bool:
    answer = Answer(attempt.exercise, source)
    return all(answer.run(run.case, run.expected, BUDGET).right for run in runs)


def find_repair(attempt: Attempt) -> Finding | None:
    tree = parse(attempt.source)
    nodes: list[Any] = list(ast.walk(tree))
    families: defaultdict[str, list[tuple[int, _Edit]]] = defaultdict(list)
    for place, node in enumerate(nodes):
        for edit in _edits(node, attempt):
            families[edit.family].append((place, edit))
    deadline = time.process_time() + _SECONDS
    for family in sorted(families):
        for group in _groups(families[family], nodes):
            if time.process_time() > deadline:
                return None
            if works(attempt, _edited(tree, dict(group)), attempt.probes):
                place, edit = min(group, key=lambda entry: nodes[entry[0]].lineno)
                node = nodes[place]
                why = edit.why.format(code=f"`{ast.unparse(node)[:70]}`", line=node.lineno)
                return Finding(attempt.failures[0], edit.mistake, why, node.lineno)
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


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _edits(node: ast.AST, attempt: Attempt) -> Iterator[_Edit]:
    """A family's first character sets its turn: a fixed size can pass for an off-by-one, not the reverse."""
    if isinstance(node, ast.Constant) and type(node.value) is int and node.value >= 3:
        yield from _size_edits(node.value, attempt)
    if isinstance(node, ast.Break):
        why = "The `break` on line {line} leaves the loop before it has seen everything that matters."
        yield _Edit("2 break", "flag-overwritten", why, lambda _: ast.Pass())
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        why = "{code} on line {line} has its indexes the wrong way round: the row comes first."
        yield _Edit("3 swap", "swapped-row-col", why, _swapped)
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            if type(op) in _NEIGHBOUR:
                why = "{code} on line {line} is off by one. Try it by hand with the two sides equal."
                yield _Edit(f"4 {i} {type(op).__name__}", "off-by-one", why, _loosened(i))
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "range" and node.args:
        for i, end in enumerate(["starts", "stops"]):
            for shift in (1, -1):
                why = f"{{code}} on line {{line}} {end} one step from where it should."
                why += " A range includes its start, but not its stop."
                if i or len(node.args) > 1:
                    yield _Edit(f"5 {end} {shift}", "off-by-one", why, _shifted(i, shift))
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "enumerate" and node.args:
        if node.args[1:] or node.keywords:
            why = "{code} on line {line} doesn't count from 0, as indexes do."
            yield _Edit("5 enumerate", "off-by-one", why, lambda call: ast.Call(call.func, call.args[:1], []))
    if isinstance(node, ast.For | ast.While) and _is_first_value(node.body[0]):
        why = f"Line {node.body[0].lineno} starts again on every pass, so what was found before is lost."
        yield _Edit("2 reset", "flag-overwritten", f"{why} Move it above the loop.", _hoisted)
    if isinstance(node, ast.BoolOp):
        why = "Look at the `and` or `or` on line {line}: must every part be True, or is one enough?"
        yield _Edit(f"6 {type(node.op).__name__}", "wrong-condition", why, _other_connective)


def _size_edits(number: int, attempt: Attempt) -> Iterator[_Edit]:
    exercise = attempt.exercise
    name = next((n for n, value in exercise.all_cases[0].given.items() if type(value) is list), None)
    if name and len({len(run.case.given[name]) for run in attempt.runs}) > 1:
        noun = "board" if is_grid(exercise.all_cases[0].given[name]) else "list"
        why = f"The {{code}} on line {{line}} suits one size of {noun} only. `len({name})` suits them all."
        for size in (number, number + 1):
            length = f"len({name}) + {number - size}"
            yield _Edit(f"1 {size}", "fixed-size", why, lambda _, text=length: _expression(text))  # type: ignore[misc]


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


def reads_name(statement: ast.AST, name: str) -> bool:
    """Does this assignment, or this loop's head, use the old value?"""
    if isinstance(statement, ast.AugAssign):
        return True
    parts = ast.walk(statement.iter if isinstance(statement, ast.For) else statement)
    return any(isinstance(p, ast.Name) and p.id == name and isinstance(p.ctx, ast.Load) for p in parts)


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
