"""Square brackets that fail."""

import ast
from types import BuiltinFunctionType, GeneratorType
from typing import Any

from loopboard.running.errors import no_value
from loopboard.running.errors.failure import Failure, Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import FUNCTION_KINDS, NUMBERS, SEQUENCES, is_plain, kind_of
from loopboard.running.errors.source import end, line_of, parts, start
from loopboard.running.values import describe


def read(failure: Failure) -> Finding | None:
    return _explain(failure, storing=False)


def store(failure: Failure) -> Finding | None:
    return _explain(failure, storing=True)


def _explain(failure: Failure, storing: bool) -> Finding | None:
    node = failure.node
    if not isinstance(node, ast.Subscript):
        return None
    if _is_two_rows(failure, node):
        return Finding("rows-without-comma", line=end(node.value)[0], next_line=node.end_lineno)
    container, index = failure.see(node.value), failure.see(node.slice)
    if failure.raised(IndexError):
        return past_the_end(failure, container, index, storing and isinstance(node.ctx, ast.Store))
    if failure.raised(KeyError) and container.kind is dict and container.is_known:
        return _missing_key(failure, container, index)
    if not failure.raised(TypeError):
        return None
    if storing and container.kind in (str, tuple):
        return Finding("text-changed" if container.kind is str else "tuple-changed", what=container.told)
    if container.kind in SEQUENCES:
        return _bad_index(failure, container, index)
    if container.kind is dict and index.kind in (list, dict, set):
        return Finding("list-as-key", what=index.told)
    if container.kind in FUNCTION_KINDS and not storing and _was_meant_as_a_call(failure, container):
        return Finding("square-for-round", code=container.code)
    if container.kind in (*NUMBERS, set, GeneratorType):
        return Finding("no-positions", what=container.told, index=index.code)
    if failure.peeker.builtin(node.value) == "range":
        return Finding("square-for-round", code="range")
    return no_value.explain(failure, container)


def _was_meant_as_a_call(failure: Failure, function: Seen) -> bool:
    """`line.split[0]` lacks a call, but `line.append[x]` has the wrong brackets."""
    if isinstance(function.node, ast.Attribute) and function.kind is BuiltinFunctionType:
        return function.node.attr not in ("split", "strip", "lower", "upper", "copy", "keys", "values")
    if isinstance(function.node, ast.Name) and function.kind is BuiltinFunctionType:
        if not failure.peeker.builtin(function.node):
            return False  # a variable that was given a function, where its result was meant
    return failure.peeker.builtin(function.node) not in ("input", "max", "min", "sum")


def _is_two_rows(failure: Failure, node: ast.Subscript) -> bool:
    """Without a comma between them, Python reads the second row as an index into the first."""
    outer = next(part for part in failure.source.around(node) if not isinstance(part, ast.Subscript))
    if not isinstance(node.value, ast.List) or not isinstance(outer, ast.List | ast.Tuple):
        return False
    if isinstance(node.slice, ast.Tuple):
        return True
    on_a_new_line = line_of(node.slice) > end(node.value)[0]
    return isinstance(node.slice, ast.Constant) and (on_a_new_line or len(node.value.elts) == 1)


def _bad_index(failure: Failure, container: Seen, index: Seen) -> Finding | None:
    if isinstance(index.node, ast.Slice):
        bounds = [failure.see(part) for part in (index.node.lower, index.node.upper, index.node.step) if part]
        wrong = [bound for bound in bounds if bound.kind in (float, str, list, tuple)]
        return _bad_index(failure, container, wrong[0]) if wrong else None
    if isinstance(index.node, ast.Tuple) and len(index.node.elts) == 2 and _is_grid(container.value):
        row, column = (failure.source.written(part) for part in index.node.elts)
        return Finding("one-pair-of-brackets", grid=container.code, row=row, column=column)
    if index.kind in (int, bool) or not index.can_be_told:
        return None
    if loop := _loop_over_items(failure, container, index):
        return Finding(
            "item-as-index", index=index.told, name=index.code, over=container.code, line=loop.lineno
        )
    if finding := no_value.explain(failure, index):
        return finding
    convert = f"int({index.code})" if index.reads_as_a_number else None
    divides = index.kind is float and _comes_from_division(failure, index.node)
    return Finding("index-not-whole", index.kind is str, index=index.told, convert=convert, divides=divides)


def _is_grid(value: Any) -> bool:
    return type(value) in (list, tuple) and bool(value) and kind_of(value[0]) in (list, tuple, str)


def _comes_from_division(failure: Failure, node: ast.AST) -> bool:
    if isinstance(node, ast.Name) and len(setters := failure.source.own_setters(node)) == 1:
        assignment = failure.source.parent[setters[0]]
        node = assignment.value if isinstance(assignment, ast.Assign) else node
    return any(isinstance(part, ast.Div) for part in parts(node))


def _loop_that_sets(failure: Failure, name: ast.AST) -> ast.For | None:
    """The `for` that gave this variable its value."""
    if not isinstance(name, ast.Name):
        return None
    setters = failure.source.own_setters(name)
    for loop in failure.source.within_scope(name):
        if isinstance(loop, ast.For) and loop.target in setters:
            in_body = [s for s in (*setters, name) if start(loop.body[0]) <= start(s) <= end(loop.body[-1])]
            return loop if in_body == [name] else None
    return None


def _loop_over_items(failure: Failure, container: Seen, index: Seen) -> ast.For | None:
    loop = _loop_that_sets(failure, index.node)
    return loop if loop and failure.source.written(loop.iter) == container.code else None


def past_the_end(failure: Failure, container: Seen, index: Seen, assigning: bool = False) -> Finding | None:
    if container.kind not in SEQUENCES or not container.is_known:
        return None
    length = len(container.value)
    is_off = type(index.value) is int and not -length <= index.value < length
    if not is_off and length:
        return None
    about: dict[str, Any] = {
        "code": container.code,
        "is_text": container.kind is str,
        "length": length,
        "index": describe(index.value) if is_off else index.code,
        "index_code": index.code,
    }
    if loop := _loop_that_outlived(failure, container, index):
        return Finding("list-shrunk", line=loop.lineno, **about)
    if assigning and (not length or (index.value == length and isinstance(container.node, ast.Name))):
        return Finding("assigned-past-the-end", **about)
    if not length:
        return Finding("index-into-empty", **about)
    if loop := _loop_over_items(failure, container, index):
        return Finding(
            "item-as-index", index=index.told, name=index.code, over=container.code, line=loop.lineno
        )
    return Finding("index-too-large" if index.value > 0 else "index-too-small", **about)


def _loop_that_outlived(failure: Failure, container: Seen, index: Seen) -> ast.For | None:
    """A loop over `range(len(items))` whose variable is now beyond that: the list must have been longer."""
    for name in parts(index.node):
        loop = _loop_that_sets(failure, name)
        if not loop or not isinstance(loop.iter, ast.Call) or len(loop.iter.args) not in (1, 2):
            continue
        limit = loop.iter.args[-1]
        length = limit
        if isinstance(limit, ast.BinOp) and isinstance(limit.op, ast.Sub | ast.Add):
            length = limit.left if isinstance(limit.right, ast.Constant) else limit
        is_its_length = failure.source.written(length) == f"len({container.code})"
        if failure.peeker.builtin(loop.iter.func) == "range" and is_its_length:
            now, reached = failure.peeker.value(limit), failure.peeker.value(name)
            # `board[r]` could be another, shorter row by now.
            if isinstance(container.node, ast.Name) and type(now) is type(reached) is int and reached >= now:
                return loop
    return None


def _missing_key(failure: Failure, container: Seen, key: Seen) -> Finding | None:
    keys = list(container.value)
    if not is_plain(key.value) or not is_plain(keys) or key.value in keys:
        return None
    near = next((k for k in keys if str(k).strip().lower() == str(key.value).strip().lower()), None)
    parent = failure.source.parent[failure.node]
    return Finding(
        "missing-key",
        key.kind is str and type(near) is int,
        code=container.code,
        key=describe(key.value),
        near=None if near is None else describe(near),
        is_empty=not keys,
        updating=isinstance(parent, ast.AugAssign) and parent.target is failure.node,
    )
