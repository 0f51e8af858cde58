"""Slips in comparisons, and in `and`, `or` and `not`."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.outline import FLAG, LIST, Code, operand

_SIGN = re.compile(r"[<>=!]=|[<>]|not +in|in|is +not|is")
_MEANT = {
    "<": [("<=", "boundary"), (">", "direction"), (">=", "opposite"), ("==", ""), ("!=", "")],
    "<=": [("<", "boundary"), (">=", "direction"), (">", "opposite"), ("==", "")],
    ">": [(">=", "boundary"), ("<", "direction"), ("<=", "opposite"), ("==", ""), ("!=", "")],
    ">=": [(">", "boundary"), ("<=", "direction"), ("<", "opposite"), ("==", "")],
    "==": [("!=", "opposite"), ("<=", ""), (">=", ""), ("<", ""), (">", "")],
    "!=": [("==", "opposite"), ("<", ""), (">", "")],
    "in": [("not in", "opposite")],
    "not in": [("in", "opposite")],
    "is": [("==", "identity")],
    "is not": [("!=", "identity")],
}
_COSTS = {"boundary": 1.0, "identity": 1.0, "direction": 1.4, "opposite": 1.4, "": 2.3}


def edits(code: Code, node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.Compare):
        yield from _comparisons(code, node)
        yield from _other_questions(code, node)
    if isinstance(node, ast.BoolOp):
        yield from _connectives(code, node)
        yield from _half_questions(code, node)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield code.replace(node, code.of(node.operand), "opposite", 1.5)
    elif is_question(code, node):
        cost = 2.0 if isinstance(node, ast.BoolOp | ast.Compare) else 1.5
        yield code.replace(node, f"not {operand(code, node, 9)}", "opposite", cost)
    if is_question(code, node) and not isinstance(node, ast.BoolOp):
        yield from _guards(code, node)
    if isinstance(node, ast.If):
        yield from _cell_tests(code, node)
        yield from _narrower_else(code, node)


def is_question(code: Code, node: Any) -> bool:
    parent = code.parent[node]
    if getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp):
        return not isinstance(node, ast.Constant)
    return isinstance(node, ast.BoolOp | ast.Compare) and isinstance(parent, ast.Assign | ast.Return)


def between(code: Code, left: Any, right: Any, pattern: re.Pattern[str]) -> re.Match[str] | None:
    """The operator that stands between two operands."""
    start, end = code.end(left), code.start(right)
    comment = code.text.find("#", start, end)
    if comment < 0:
        return pattern.search(code.text, start, end)
    return pattern.search(code.text, start, comment) or pattern.search(
        code.text, code.text.find("\n", comment), end
    )


def _comparisons(code: Code, node: ast.Compare) -> Iterator[Edit]:
    sides = [node.left, *node.comparators]
    has_text = any(isinstance(side, ast.Constant) and type(side.value) is not int for side in sides)
    for left, right in zip(sides, sides[1:], strict=False):
        if sign := between(code, left, right, _SIGN):
            facts = {"left": code.quoted(left), "right": code.quoted(right), "sign": sign[0]}
            for meant, kind in _MEANT.get(sign[0], []):
                if kind or not has_text:
                    splice = Splice(*sign.span(), meant)
                    yield code.edit(node, kind or "comparison", _COSTS[kind], splice, **facts)
    if isinstance(node.ops[0], ast.Eq) and code.of(sides[-1]) in ("[]", "()"):
        items = code.of(node.left)
        yield code.replace(node, f"len({items}) == 0", "one-kind-of-empty", 1.2, items=items)
    if isinstance(node.ops[0], ast.Eq | ast.NotEq) and code.of(sides[1]).startswith("range("):
        word = "in" if isinstance(node.ops[0], ast.Eq) else "not in"
        meant = f"{operand(code, sides[0])} {word} {code.of(sides[1])}"
        yield code.replace(node, meant, "whole-range", 0.4)  # a number never equals a range
    if len(sides) == 2 and isinstance(node.ops[0], ast.Lt | ast.LtE) and not has_text:
        yield code.replace(node, f"0 <= {code.of(node)}", "no-lower-limit", 1.55, index=code.quoted(sides[0]))


def _other_questions(code: Code, node: ast.Compare) -> Iterator[Edit]:
    """Comparisons that take more than a new sign to put right."""
    left, right = code.of(node.left), code.of(node.comparators[0])
    is_in_a_walk = any(node in ast.walk(loop.test) for loop in code.around(node) if type(loop) is ast.While)
    match node:
        case ast.Compare(ast.Name(), [ast.Eq()], [ast.Name()]) if code.sort_of(left) == FLAG:
            yield code.replace(node, f"{left} and {right}", "equal-flags", 1.5)
        case ast.Compare(_, [ast.Eq() | ast.NotEq() as op], [ast.Constant(str(text))]):
            sign = "!=" if isinstance(op, ast.Eq) else "=="
            for other in (f'"{each}"' for each in code.texts if each != text and len(each) == 1):
                facts = {"left": left, "one": right, "other": other, "slip": f"{right}{sign}{other}"}
                yield code.replace(node, f"{left} {sign} {other}", "third-value", 1.7, **facts)
        case ast.Compare(ast.Constant(), [ast.In() | ast.NotIn() as op], [ast.Name()]):
            if code.sort_of(right) == LIST and right in [*code.given, *code.stored]:
                meant = f"{'' if isinstance(op, ast.In) else 'not '}any({left} in each for each in {right})"
                yield code.replace(node, meant, "in-the-rows", 1.5, items=right)
        case ast.Compare(ast.Name(), [ast.GtE()], [ast.Constant(0)]) if is_in_a_walk:
            for size in code.sizes:
                yield code.replace(node, f"{left} < {size}", "other-edge", 1.5)
        case ast.Compare(ast.Name(), [ast.Lt()], [_]) if is_in_a_walk and right in code.sizes:
            yield code.replace(node, f"{left} >= 0", "other-edge", 1.5)


def _narrower_else(code: Code, node: ast.If) -> Iterator[Edit]:
    match node.test:
        case ast.Compare(left, [ast.Eq()], [ast.Constant(str(text)) as one]) if node.orelse:
            found = between(code, node.body[-1], node.orelse[0], re.compile("else"))
            for other in (f'"{each}"' for each in code.texts if each != text and len(each) == 1):
                if found:
                    facts = {"code": "else", "left": code.of(left), "one": code.of(one), "other": other}
                    splice = Splice(*found.span(), f"elif {code.of(left)} == {other}")
                    yield Edit("else-takes-all", 1.8, code.line_at(found.start()), (splice,), facts)


def _connectives(code: Code, node: ast.BoolOp) -> Iterator[Edit]:
    word, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    pairs = zip(node.values, node.values[1:], strict=False)
    found = [between(code, left, right, re.compile(word)) for left, right in pairs]
    splices = [Splice(*match.span(), other) for match in found if match]
    yield code.edit(node, "connective", 1.1, *splices, word=word)
    for splice in splices if len(splices) > 1 else ():
        yield code.edit(node, "connective", 1.7, splice, word=word)
    parts = [operand(code, value, 3) for value in node.values]
    for place, value in enumerate(node.values):
        rest = f" {word} ".join(parts[:place] + parts[place + 1 :])
        yield code.replace(node, rest, "needless-part", 2.2, part=code.quoted(value))
        if place and isinstance(node.op, ast.And | ast.Or) and "[" in "".join(parts[:place]):
            first = f" {word} ".join([parts[place], *parts[:place], *parts[place + 1 :]])
            yield code.replace(node, first, "tested-too-late", 1.8, part=code.quoted(value))
        if "[" in parts[place] and place < len(parts) - 2:
            last = f"{rest} {word} {parts[place]}"
            yield code.replace(node, last, "tested-too-soon", 1.7, part=code.quoted(value))
    if word == "or" and any(isinstance(value, ast.BoolOp) for value in node.values):
        yield code.replace(node, _with_or_first(code, node), "and-first", 1.3)


def _with_or_first(code: Code, node: ast.BoolOp) -> str:
    """`a or b and c or d` as `(a or b) and (c or d)`."""
    groups: list[list[str]] = [[]]
    for value in node.values:
        first, *rest = value.values if isinstance(value, ast.BoolOp) else [value]
        groups[-1].append(operand(code, first, 3))
        groups += [[operand(code, part, 3)] for part in rest]
    return " and ".join(f"({' or '.join(group)})" if group[1:] else group[0] for group in groups)


def _half_questions(code: Code, node: ast.BoolOp) -> Iterator[Edit]:
    """`row == 0 or 3` meant `row == 3`; `row and col < n` meant `row < n`."""
    splices, halves = [], []
    for place, value in enumerate(node.values):
        before = [
            other.values[-1] if isinstance(other, ast.BoolOp) else other for other in node.values[:place]
        ]
        earlier = [other for other in before if isinstance(other, ast.Compare)]
        later = [other for other in node.values[place:] if isinstance(other, ast.Compare)]
        if isinstance(value, ast.Compare | ast.BoolOp) or isinstance(getattr(value, "op", None), ast.Not):
            continue
        if later and not isinstance(value, ast.Constant | ast.BinOp):
            whole = code.of(value) + code.text[code.end(later[0].left) : code.end(later[0])]
        elif earlier:
            whole = code.text[code.start(earlier[-1]) : code.start(earlier[-1].comparators[0])] + code.of(
                value
            )
        else:
            continue
        splices.append(code.splice(value, whole))
        halves.append(code.quoted(value))
    if splices:
        word = type(node.op).__name__.lower()
        yield code.edit(node, "half-question", 0.9, *splices, part=halves[0], word=word, slip="half")


def _guards(code: Code, node: ast.expr) -> Iterator[Edit]:
    """A test that an index is on its list, before the list is looked at."""
    question = operand(code, node, 3)
    low: list[tuple[str, str]] = []
    high: list[tuple[str, str]] = []
    for part in ast.walk(node):
        if (
            part in code.parent
            and isinstance(part, ast.Subscript)
            and not isinstance(part.slice, ast.Slice | ast.Tuple)
        ):
            items, index = code.of(part.value), code.of(part.slice)
            if index in ("0", "-1", f"len({items})-1", f"len({items}) - 1"):
                yield code.replace(node, f"len({items}) > 0 and {question}", "may-be-empty", 1.9, items=items)
                yield code.replace(node, f"len({items}) == 0 or {question}", "may-be-empty", 1.9, items=items)
            else:
                low.insert(0, (index, f"{index} >= 0"))
                high.insert(0, (index, f"{index} < len({items})"))
    for kind, tests in (("no-lower-limit", low), ("no-upper-limit", high)):
        for index, test in tests:
            yield code.replace(node, f"{test} and {question}", kind, 1.9, index=index)
        if len(tests) > 1:
            every = " and ".join(dict.fromkeys(test for _, test in tests))
            yield code.replace(node, f"{every} and {question}", kind, 2.0, index=tests[0][0])


def _cell_tests(code: Code, node: ast.If) -> Iterator[Edit]:
    """Inside two loops, the cell that they have reached may need testing too."""
    counters = [code.of(loop.target) for loop in code.around(node) if isinstance(loop, ast.For)]
    for grid in code.lists if len(counters) >= 2 else ():
        cell = f"{grid}[{counters[-1]}][{counters[-2]}]"
        if f"{grid}[" in code.text and cell not in code.of(node.test):
            yield code.replace(node.test, f"{cell} and {operand(code, node.test, 2)}", "too-easily-true", 1.9)
