"""An operand that is no use for anything: None, or a function that wasn't called."""

import ast
from types import FunctionType, NoneType

from loopboard.running.errors.failure import Failure, Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import FUNCTION_KINDS, IN_PLACE, kind_of
from loopboard.running.errors.source import LOOPS, end, line_of, start
from loopboard.running.errors.spelling import nearest

_NEVER_NONE = ast.List | ast.Tuple | ast.Dict | ast.Set | ast.ListComp | ast.BinOp | ast.JoinedStr


def explain(failure: Failure, *operands: Seen) -> Finding | None:
    for seen in operands:
        if seen.kind is NoneType:
            return _why_none(failure, seen)
        if seen.kind in (*FUNCTION_KINDS, type) and failure.peeker.builtin(seen.node) not in ("", "input"):
            near = nearest(seen.code, failure.peeker.names(functions=False))
            return Finding("built-in-as-variable", name=seen.code, near=near)
        if seen.kind in FUNCTION_KINDS and isinstance(seen.node, ast.Name | ast.Attribute):
            return _not_called(failure, seen)
    return None


def _not_called(failure: Failure, seen: Seen) -> Finding:
    """After `spare = row.copy`, the brackets belong on that line, not on this."""
    if isinstance(seen.node, ast.Name) and seen.is_known:
        for setter in failure.source.own_setters(seen.node):
            match failure.source.parent[setter]:
                case ast.Assign(value=ast.Name(name) | ast.Attribute(attr=name) as value):
                    if name == getattr(seen.value, "__name__", None):
                        stored = failure.source.written(value)
                        return Finding("stored-uncalled", code=seen.code, stored=stored, line=line_of(value))
    return Finding("not-called", code=seen.code)


def _why_none(failure: Failure, seen: Seen) -> Finding | None:
    call, line = seen.node, None
    if isinstance(seen.node, ast.Constant):
        return None
    if isinstance(seen.node, ast.Name) and (assignment := _last_assignment(failure, seen.node)):
        call, line = assignment.value, line_of(assignment)
    if not isinstance(call, ast.Call):
        return Finding("is-none", code=seen.code)
    function = failure.source.written(call.func)
    if isinstance(call.func, ast.Attribute) and call.func.attr in IN_PLACE:
        owner = failure.peeker.value(call.func.value)
        was_overwritten = failure.source.written(call.func.value) == seen.code
        if kind_of(owner) in (list, set, dict) or was_overwritten:
            return Finding("none-from-method", code=seen.code, line=line, method=call.func.attr)
    if failure.peeker.builtin(call.func) == "print":
        return Finding("none-from-print", code=seen.code, line=line)
    if type(failure.peeker.value(call.func)) is FunctionType:
        always = failure.peeker.value(call) is None
        return Finding("none-from-function", code=seen.code, line=line, function=function, always=always)
    return Finding("is-none", code=seen.code)


def _last_assignment(failure: Failure, use: ast.Name) -> ast.Assign | None:
    """The only line that can have made it None."""
    source = failure.source
    loops = [outer for outer in source.within_scope(use) if isinstance(outer, LOOPS)]
    reach = end(loops[-1]) if loops else start(use)
    suspects: list[ast.AST] = []
    for setter in source.own_setters(use):
        statement = source.parent[setter]
        value = statement.value if isinstance(statement, ast.Assign) else None
        is_harmless = isinstance(value, _NEVER_NONE) or getattr(value, "value", None) in ("", 0)
        if is_harmless or isinstance(statement, ast.AugAssign):
            continue
        in_this_scope = source.scopes(setter)[0] is source.scopes(source.statement(use))[0]
        if in_this_scope and end(statement if value else setter) > reach:
            continue
        if source.always_runs_before(statement, use) and use.id not in source.shared:
            suspects = []  # it wipes out what those above it did
        suspects.append(statement)
    assignments = [suspect for suspect in suspects if isinstance(suspect, ast.Assign)]
    # `row = row.remove(x)` is wrong whatever `row` began as.
    overwriting = [a for a in assignments if _overwrites_its_list(a, use.id)]
    if len(overwriting) == 1 and all(_gives_a_first_value(s) for s in suspects if s not in overwriting):
        return overwriting[0]
    # At the top level it may have been None already, from another cell.
    is_set_here = source.scopes(use)[0] is not source.tree or any(
        source.always_runs_before(source.statement(setter), use) for setter in source.own_setters(use)
    )
    return assignments[0] if is_set_here and len(suspects) == len(assignments) == 1 else None


def _overwrites_its_list(assignment: ast.Assign, name: str) -> bool:
    match assignment.value:
        case ast.Call(ast.Attribute(ast.Name(owner), method)):
            return owner == name and method in IN_PLACE
    return False


def _gives_a_first_value(statement: ast.AST) -> bool:
    match statement:
        case ast.arguments() | ast.Assign(value=ast.Call(ast.Name("list" | "sorted" | "set"))):
            return True
    return False
