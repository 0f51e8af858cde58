"""Slips in a constant, a name or an index."""

import ast
import difflib
import itertools
import math
import random
from collections.abc import Iterator
from typing import Any

from loopboard import rules
from loopboard.tutor.edit import Edit
from loopboard.tutor.outline import FLAG, LIST, LOOPS, PLAIN, Code, is_a_stop, names_in

_WORDS = [
    "True",
    "False",
    "None",
    "print",
    "input",
    "int",
    "len",
    "range",
    "abs",
    "str",
    "list",
    "ValueError",
]
_METHODS = ["append", "split", "strip", "lower", "upper", "copy", "count", "index", "isdigit", "randint"]
_OWNERS = [str, list, dict, set, math, random, *(getattr(rules, name) for name in rules.__all__)]
_REAL_METHODS = {name for owner in _OWNERS for name in dir(owner)}


def edits(code: Code, node: Any) -> Iterator[Edit]:
    match node:
        case ast.Constant(bool()):
            yield from _flags(code, node)
        case ast.Constant(int()):
            yield from _numbers(code, node)
        case ast.Constant(str()):
            yield from _texts(code, node)
        case ast.Constant(value) if value is ... and not isinstance(code.parent[node], ast.Expr):
            for meant in ["0", "[]", "True", "False", "1", '""', *code.variables]:
                yield code.replace(node, meant, "dots", 0.8)
        case ast.Constant(None) | ast.List([]) | ast.Tuple([]) | ast.Dict([]):
            for meant in ("[]", "0", "()"):
                yield code.replace(node, meant, "constant", 1.7)
            for size in [*code.sizes, *(f"len({name}[0])" for name in code.lists if name in code.given)]:
                yield code.replace(node, f"[0] * {size}", "no-room", 1.9)
        case ast.List([first, second]) | ast.Tuple([first, second]):
            turned = code.splice(first, code.of(second)), code.splice(second, code.of(first))
            yield code.edit(node, "pair-turned", 1.4, *turned)
        case ast.Name(name) if name in code.free and name not in code.given:
            yield from _unknown(code, node)
        case ast.Name(name) if name in code.variables:
            yield from _names(code, node)
        case ast.Attribute(value, method) if method not in _METHODS:
            known = _METHODS + [n.attr for each in code.ingredients for n in each.nodes if hasattr(n, "attr")]
            for meant in difflib.get_close_matches(method.lower(), known, 2, 0.6):
                kind = "wrong-call" if method in {*known, *_REAL_METHODS} else "misspelt"
                yield code.replace(node, f"{code.of(value)}.{meant}", kind, 1.2, name=method)
        case ast.Subscript():
            yield from _indexes(code, node)
    if isinstance(node, ast.stmt):
        yield from _exchanges(code, node)


def _flags(code: Code, node: ast.Constant) -> Iterator[Edit]:
    yield code.replace(node, str(not node.value), "flag", 1.3, slip="flag")
    if isinstance(code.parent[node], ast.Compare):
        yield from _markers(code, node)
    elif isinstance(code.parent[node], ast.Return):
        yield code.replace(node, "0", "constant", 2.2)


def _markers(code: Code, node: ast.Constant) -> Iterator[Edit]:
    for text in code.texts:
        is_other_case = text.lower() == str(node.value).lower().strip()
        if text != node.value:
            looks_alike = {text.upper(), str(node.value).upper()} == {"0", "O"}
            cost = 0.9 if is_other_case or looks_alike else 1.5 + len(text) / 10
            yield code.replace(node, f'"{text}"', "marker", cost, looks_alike=looks_alike)


def _numbers(code: Code, node: Any) -> Iterator[Edit]:
    value, parent = node.value, code.parent[node]
    for size in code.sizes if value >= 3 else ():  # a fixed size can pass for being one out, not the reverse
        yield code.replace(node, size, "fixed-size", 1.1)
        yield code.replace(node, f"{size} - 1", "fixed-size", 1.15)
    if value >= 3:
        yield from _both_sizes(code, node)
    # A factor is seldom miscounted, but another one can often make up for a slip somewhere else.
    is_a_factor = isinstance(getattr(parent, "op", None), ast.Mult | ast.Div | ast.FloorDiv)
    for meant in (value + 1, value - 1):
        slip = f"{value} {meant} {type(parent).__name__} {type(getattr(parent, 'op', None)).__name__}"
        slip += code.called_with(node)
        if meant != 0 or not isinstance(parent, ast.BinOp):  # `+ 0` is better taken out
            facts = {
                "is_a_stop": is_a_stop(code, node),
                "slip": slip,
                "is_roundabout": meant == -1 and isinstance(parent, ast.Assign),  # to cancel an extra count
                "whole": code.quoted(code.holder_of(node)),
            }
            yield code.replace(node, str(meant), "number-one-out", 1.75 if is_a_factor else 1.25, **facts)
    others = [n.value for each in code.ingredients for n in each.nodes if isinstance(n, ast.Constant)]
    for meant in dict.fromkeys([0, 1, -1, *(other for other in others if type(other) is int)]):
        if abs(meant - value) > 1:
            yield code.replace(node, str(meant), "constant", 2.1)
    for name in code.variables:
        if code.sort_of(name) == PLAIN:
            yield code.replace(node, name, "constant-for-name", 2.2)
    if isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.Eq | ast.NotEq):
        yield from _markers(code, node)
    if isinstance(parent, ast.Return):
        for name in code.lists:
            yield code.replace(node, f"len({name})", "constant-for-name", 2.2)


def _both_sizes(code: Code, node: ast.Constant) -> Iterator[Edit]:
    """One number that stands first for the rows, and then for the columns."""
    same = [n for n in code.near_nodes if isinstance(n, ast.Constant) and n.value == node.value]
    for grid in code.lists if len(same) == 2 and same[0] is node else ():
        for less in ("", " - 1"):
            splices = code.splice(node, f"len({grid}){less}"), code.splice(same[1], f"len({grid}[0]){less}")
            yield code.edit(node, "fixed-size", 1.6, *splices, times=2)


def _texts(code: Code, node: Any) -> Iterator[Edit]:
    text, parent = node.value, code.parent[node]
    if "{" in text and code.of(node)[0] in "\"'":
        yield code.replace(node, f"f{code.of(node)}", "no-f", 0.9, slip="f")
    if isinstance(parent, ast.Expr) or len(text) > 10:
        return
    if text.title() in ("True", "False"):
        yield code.replace(node, text.title(), "quoted", 0.9, slip="quoted")
    elif text.lstrip("-").isdecimal() or text in code.variables:
        yield code.replace(node, text, "quoted", 0.9, slip="quoted")
    yield from _markers(code, node)
    for meant in ("True", "False") if isinstance(parent, ast.Compare | ast.Assign | ast.List) else ():
        yield code.replace(node, meant, "marker", 2.0)


def _unknown(code: Code, node: ast.Name) -> Iterator[Edit]:
    known = {name.lower(): name for name in [*_WORDS, *code.defined, *code.stored, *code.variables]}
    for close in difflib.get_close_matches(node.id.lower(), known, 2, 0.6):
        yield code.replace(node, known[close], "misspelt", 0.8, name=node.id, slip=node.id + close)
    for name in code.variables:
        yield code.replace(node, name, "unknown-name", 1.3, name=node.id)
    for module in code.defined if isinstance(code.parent[node], ast.Call) else ():
        yield code.replace(node, f"{module}.{node.id}", "no-module-name", 0.95, slip=module)
    if node.id in code.texts:
        yield code.replace(node, f'"{node.id}"', "unquoted", 0.8, slip="unquoted")


def _names(code: Code, node: ast.Name) -> Iterator[Edit]:
    is_set = isinstance(node.ctx, ast.Store)
    same = [other for other in code.nodes if isinstance(other, ast.Name) and other.id == node.id]
    for name in code.variables:
        is_its_own_limit = is_set and name in names_in(getattr(code.parent[node], "iter", node))
        if name != node.id and not is_its_own_limit:
            cost = 1.9 if is_set else 1.6
            if is_set and _is_not_read_again(code, node):
                cost = 1.3
            if code.sort_of(name) != code.sort_of(node.id):
                cost += 1.2
            yield code.replace(node, name, "name", cost)
            yield from _with_twins(code, node, name)
            on_this_line = [other for other in same if other.lineno == node.lineno]
            if len(on_this_line) > 1 and node is on_this_line[0]:
                yield code.edit(
                    node, "name", cost + 0.4, *(code.splice(other, name) for other in on_this_line)
                )
    if is_set:
        yield from _misspelt_targets(code, node)
    if is_set and node is next(other for other in same if isinstance(other.ctx, ast.Store)):
        yield from _renamings(code, node, same)
    if not is_set:
        yield from _items(code, node)
    if (
        not is_set
        and code.sort_of(node.id) == FLAG
        and isinstance(code.parent[node], ast.Return | ast.Assign)
    ):
        yield code.replace(node, f"not {node.id}", "flag", 1.4)


def _misspelt_targets(code: Code, node: ast.Name) -> Iterator[Edit]:
    """A name that is set but never looked at, and is nearly another's."""
    is_plain = isinstance(code.parent[node], ast.Assign | ast.AugAssign)
    if is_plain and node.id in code.idle and node.id not in code.given and not node.id[-1].isdigit():
        known = {name.lower(): name for name in [*code.variables, *code.free] if name != node.id}
        for close in difflib.get_close_matches(node.id.lower(), known, 2, 0.8):
            yield code.replace(node, known[close], "misspelt", 0.8, name=node.id, slip=node.id + close)


def _is_not_read_again(code: Code, target: ast.Name) -> bool:
    """A value that is stored for nothing was likely meant for another variable."""
    if target.id in code.given or not isinstance(code.parent[target], ast.Assign):
        return False
    if not any(use.id == target.id for use in code.uses):
        return False  # then its only fault may be that nothing reads it
    loops = [outer for outer in code.around(target) if isinstance(outer, LOOPS)]
    first_line = loops[-1].lineno if loops else target.lineno + 1
    return not any(use.id == target.id and use.lineno >= first_line for use in code.uses)


def _twin_of(name: str) -> str:
    """The column's variable that goes with a row's."""
    if "row" in name:
        return name.replace("row", "col")
    return name.translate(str.maketrans("rix", "cjy")) if len(name) <= 3 else name


def _with_twins(code: Code, node: ast.Name, name: str) -> Iterator[Edit]:
    old, new = _twin_of(node.id), _twin_of(name)
    if old == node.id or new == name or new not in code.variables or isinstance(node.ctx, ast.Store):
        return
    later = [n for n in code.nodes[code.nodes.index(node) :] if isinstance(n, ast.Name) and n.id == old]
    if later and later[0].lineno == node.lineno:
        yield code.edit(node, "names", 1.9, code.splice(node, name), code.splice(later[0], new), twin=old)
    elif later and later[0].lineno == node.lineno + 1:
        yield code.edit(node, "name", 1.8, code.splice(node, name), code.splice(later[0], new), times=2)


def _renamings(code: Code, node: ast.Name, same: list[ast.Name]) -> Iterator[Edit]:
    """To the name that is asked for; or to a new one, for a loop that takes a name which is in use."""
    for name in code.given:
        if name not in code.stored and name not in code.free:
            yield code.edit(node, "rename", 1.3, *(code.splice(other, name) for other in same))
    loop = code.parent[node]
    if isinstance(loop, ast.For) and node.id in code.given:
        new = next(name for name in ("i", "j", "k", f"each_{node.id}") if name not in code.variables)
        inside = [other for other in same if other is node or set(code.around(other)) & set(loop.body)]
        yield code.edit(node, "name-in-use", 1.3, *(code.splice(other, new) for other in inside))


def _items(code: Code, node: ast.Name) -> Iterator[Edit]:
    parent = code.parent[node]
    counters = [
        loop.target.id for loop in code.around(node) if isinstance(getattr(loop, "target", 0), ast.Name)
    ]
    if code.sort_of(node.id) == PLAIN and not isinstance(parent, ast.Subscript | ast.BinOp):
        for name in code.lists:
            cost = 1.5 if node.id in counters else 2.4
            yield code.replace(node, f"{name}[{node.id}]", "index-for-item", cost)
            if node.id in counters:
                yield code.replace(node, f"{name}.index({node.id})", "item-for-index", 2.4)
    elif code.sort_of(node.id) == LIST and not isinstance(parent, ast.Subscript | ast.Attribute):
        kind, cost = ("rows-for-columns", 1.2) if _is_measured(code, node) else ("whole-for-part", 1.7)
        for index in ["0", *counters]:
            yield code.replace(node, f"{node.id}[{index}]", kind, cost)


def _is_measured(code: Code, node: ast.expr) -> bool:
    return code.called_with(node) == "len"


def _indexes(code: Code, node: ast.Subscript) -> Iterator[Edit]:
    items, index = code.of(node.value), code.of(node.slice)
    if isinstance(node.value, ast.Subscript):
        grid, row = code.of(node.value.value), code.of(node.value.slice)
        yield code.replace(
            node, f"{grid}[{index}][{row}]", "swapped-indexes", 1.0, slip="swapped", row=row, column=index
        )
    if isinstance(node.value, ast.Attribute) or items in ("print", "len", "range", "int", "input"):
        yield code.replace(node, f"{items}({index})", "square-brackets", 0.9, slip="round")
    if isinstance(node.slice, ast.Tuple):
        pairs = "".join(f"[{code.of(part)}]" for part in node.slice.elts)
        yield code.replace(node, items + pairs, "one-pair-of-brackets", 0.8, slip="pairs")
    is_a_row = _is_measured(code, node) and isinstance(node.value, ast.Name)
    yield code.replace(node, items, *(("columns-for-rows", 1.2) if is_a_row else ("part-for-whole", 1.9)))
    if isinstance(node.slice, ast.Name) and isinstance(node.ctx, ast.Load):
        yield code.replace(node, index, "item-as-index", 1.5)
    if not isinstance(code.parent[node], ast.Subscript) and not isinstance(node.value, ast.Subscript):
        for name in code.variables:
            if code.sort_of(name) == PLAIN and name != index:
                yield code.replace(node, f"{items}[{index}][{name}]", "whole-for-part", 2.3)
                yield code.replace(node, f"{items}[{name}][{index}]", "whole-for-part", 2.4)


def _exchanges(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    """Two names that have taken each other's places."""
    head = getattr(statement, "test", None) or getattr(statement, "iter", statement)
    if hasattr(head, "body"):
        return
    used = [node for node in ast.walk(head) if isinstance(node, ast.Name) and node in code.parent]
    names = [name for name in names_in(head) if name in code.variables]
    for first, second in itertools.combinations(names[:6], 2):
        if code.sort_of(first) == code.sort_of(second):
            other = {first: second, second: first}
            splices = [code.splice(node, other[node.id]) for node in used if node.id in other]
            yield code.edit(head, "exchanged", 1.7, *splices, first=first, second=second)
