"""Loops over something that has no items, and unpacking into the wrong number of names."""

import ast

from loopboard.running.errors import conversions, no_value
from loopboard.running.errors.failure import Failure, Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import CONTAINERS, NUMBERS, is_plain
from loopboard.running.errors.source import COMPREHENSIONS
from loopboard.running.values import describe


def loop(failure: Failure) -> Finding | None:
    if not failure.raised(TypeError):
        return None
    # Some versions of Python point at the whole loop, and some at what it goes over.
    node = over = failure.node
    if isinstance(node, ast.For):
        over = node.iter
    elif isinstance(node, COMPREHENSIONS):
        if len(node.generators) > 1:
            return None
        over = node.generators[0].iter
    seen = failure.see(over)
    if seen.kind is int:
        return Finding("loop-over-number", what=seen.told, code=seen.code)
    if seen.kind in NUMBERS:
        return Finding("no-items", what=seen.told, user="for")
    return no_value.explain(failure, seen)


def unpack(failure: Failure) -> Finding | None:
    targets, parent = failure.node, failure.source.parent[failure.node]
    if not isinstance(targets, ast.Tuple | ast.List):
        return None
    about = {"names": failure.source.written(targets), "wanted": len(targets.elts)}
    if isinstance(parent, ast.For):
        return _unpacking_in_a_loop(failure, failure.see(parent.iter), targets)
    if not isinstance(parent, ast.Assign) or len(parent.targets) > 1:
        return None
    seen = failure.see(parent.value)
    match parent.value:
        case ast.Call(mapper, [convert, items]) if failure.peeker.builtin(mapper) == "map":
            seen = failure.see(items)
            if failure.peeker.builtin(convert) != "int" or not is_plain(seen.value):
                return None
            if seen.kind is not list or not failure.raised(ValueError):
                return None
            # Python converts one more than it needs, to see whether there are too many.
            for text in seen.value[: len(targets.elts) + 1]:
                if finding := conversions.not_a_number(Seen(items, text, ""), "int"):
                    return finding
    if failure.raised(TypeError):
        if seen.kind in NUMBERS:
            return Finding("unpack-one", False, what=seen.told, **about)
        return no_value.explain(failure, seen)
    if failure.raised(ValueError) and seen.kind in CONTAINERS and seen.is_known:
        if len(seen.value) != len(targets.elts):
            count = len(seen.value)
            return Finding(
                "unpack-count", False, what=seen.told, count=count, is_text=seen.kind is str, **about
            )
    return None


def _unpacking_in_a_loop(failure: Failure, over: Seen, targets: ast.Tuple | ast.List) -> Finding | None:
    if over.kind not in CONTAINERS or not is_plain(over.value):
        return None
    wanted = len(targets.elts)
    for item in over.value:
        has_items = type(item) in CONTAINERS
        if has_items and len(item) == wanted:
            continue
        if not failure.raised(ValueError if has_items else TypeError):
            return None
        names = failure.source.written(targets)
        return Finding("unpack-in-loop", names=names, wanted=wanted, over=over.code, item=describe(item, 1))
    return None
