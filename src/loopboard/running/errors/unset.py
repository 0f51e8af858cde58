"""Why a variable that the code does set has no value yet. None of the lines that set it can have finished."""

import ast
import builtins

from loopboard.running.errors.failure import Failure
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import is_empty
from loopboard.running.errors.source import COMPREHENSIONS, LOOPS, Source, end, line_of, parts, start
from loopboard.running.errors.spelling import nearest


def explain(failure: Failure, use: ast.Name, setters: list[ast.AST]) -> Finding | None:
    source, name = failure.source, use.id
    owner = source.owner(setters[0], name)
    if isinstance(owner, COMPREHENSIONS):
        return None
    fresh = [setter for setter in setters if not _needs_old_value(source, setter, name)]
    in_one_scope = all(source.statement(setter) in _own_statements(source, use) for setter in setters)
    earlier = [s for s in fresh if start(s) < start(use) and not _is_being_set(source, s, use)]
    if in_one_scope and not earlier:
        function, line = getattr(owner, "name", None), line_of(setters[0])
        if isinstance(owner, ast.FunctionDef) and name in failure.frame.f_globals:
            return Finding("own-variable", name=name, function=function, line=line)
        if _is_called(source, use) and name in vars(builtins):
            return Finding("own-variable-hides-built-in", name=name, function=function, line=line)
        if any(_is_being_set(source, setter, use) for setter in setters):
            if not fresh and (near := nearest(name, failure.peeker.names(functions=False))):
                return Finding("misspelt-update", name=name, near=near)
            loops = [outer for outer in source.within_scope(use) if isinstance(outer, LOOPS)]
            return Finding("no-first-value", name=name, in_loop=bool(loops))
        if fresh:
            return Finding("set-later", name=name, line=line_of(fresh[0]))
    if in_one_scope and (finding := _skipped(failure, use, earlier)):
        return finding
    if in_one_scope and len(fresh) == 1 and isinstance(loop := source.statement(fresh[0]), ast.For):
        if end(loop) < start(use) and (empty := _empty_source(failure, loop)):
            return Finding("loop-never-ran", name=name, line=loop.lineno, empty=empty)
    lines = sorted({line_of(setter) for setter in fresh or setters})
    return Finding("not-set-yet", name=name, lines=lines, in_call=owner is not source.tree)


def _own_statements(source: Source, use: ast.Name) -> set[ast.AST]:
    """Those of the function that it is in, or of the top level."""
    home = source.scopes(source.statement(use))[0]
    return source.statements_of(home)


def _is_called(source: Source, use: ast.Name) -> bool:
    return getattr(source.parent[use], "func", None) is use


def _is_being_set(source: Source, setter: ast.AST, use: ast.Name) -> bool:
    statement = source.statement(use)
    return isinstance(statement, ast.Assign | ast.AugAssign) and source.statement(setter) is statement


def _needs_old_value(source: Source, setter: ast.AST, name: str) -> bool:
    statement = source.statement(setter)
    if isinstance(statement, ast.Assign):
        return any(isinstance(part, ast.Name) and part.id == name for part in parts(statement.value))
    return isinstance(statement, ast.AugAssign)


def _skipped(failure: Failure, use: ast.Name, setters: list[ast.AST]) -> Finding | None:
    """The loop or the `if` that was reached, and went by without setting it."""
    source = failure.source
    holders = {
        next((outer for outer in source.within_scope(s) if source.always_runs_before(outer, use)), None)
        for s in setters
    }
    holder = holders.pop() if len(holders) == 1 else None
    if not isinstance(holder, LOOPS | ast.If):
        return None
    about = {"name": use.id, "line": holder.lineno}
    sure_to_set = [s for s in setters if _starts_every_pass(source, s, holder)]
    if isinstance(holder, ast.If):
        if sure_to_set:
            test, set_on = source.written(holder.test), line_of(sure_to_set[0])
            return Finding("branch-not-taken", False, test=test, set_on=set_on, **about)
        return None
    empty = _empty_source(failure, holder) if isinstance(holder, ast.For) else None
    in_its_passes = all(end(setter) <= end(holder.body[-1]) for setter in setters)
    if sure_to_set or (empty and in_its_passes):
        return Finding("loop-never-ran", False, empty=empty, **about)
    return None


def _starts_every_pass(source: Source, setter: ast.AST, holder: LOOPS | ast.If) -> bool:
    """If the block had been entered, would it have been set?"""
    statement = source.statement(setter)
    if statement is holder:
        return isinstance(holder, ast.For) and setter in parts(holder.target)
    if statement not in holder.body or not isinstance(statement, ast.Assign):
        return False
    before = [part for line in holder.body[: holder.body.index(statement)] for part in parts(line)]
    in_a_target = any(setter in parts(target) for target in statement.targets)
    return in_a_target and not any(isinstance(part, ast.Break | ast.Continue) for part in before)


def _empty_source(failure: Failure, loop: ast.For) -> str | None:
    """What it loops over, if that is empty and nothing can have changed it since."""
    source, peeker, over = failure.source, failure.peeker, loop.iter
    while isinstance(over, ast.Call) and peeker.builtin(over.func) in ("enumerate", "reversed") and over.args:
        over = over.args[0]
    if not is_empty(peeker.value(over)):
        return None
    names = [part for part in parts(over) if isinstance(part, ast.Name) and not peeker.builtin(part)]
    since = [outer for outer in source.within_scope(loop) if isinstance(outer, LOOPS)][-1:]
    first, last = start((since or [loop])[0]), max(end(node) for node in (failure.node, loop, *since))
    if any(name.id in source.shared for name in names):
        return None
    if any(first <= start(setter) <= last for name in names for setter in source.own_setters(name)):
        return None
    # Text and tuples can't be emptied, but any call, `del` or slice might have emptied a list.
    if any(type(peeker.value(name)) not in (str, tuple, int, range) for name in names):
        for part in source.changes:
            if first <= start(part) and end(part) <= last and _may_empty_a_list(failure, part):
                return None
    empty = next((name for name in names if is_empty(peeker.value(name))), over)
    return source.written(empty)


def _may_empty_a_list(failure: Failure, node: ast.AST) -> bool:
    if not isinstance(node, ast.Call):
        return True
    only_adds = isinstance(node.func, ast.Attribute) and node.func.attr in ("append", "insert", "extend")
    return not only_adds and not failure.peeker.changes_nothing(node)
