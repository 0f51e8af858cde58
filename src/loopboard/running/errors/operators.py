"""Arithmetic and comparisons that fail."""

import ast
import copy
import operator
from typing import Any

from loopboard.running.errors import no_value
from loopboard.running.errors.failure import Failure, Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import NUMBERS, OPERATORS, SAMPLES, is_empty, is_plain
from loopboard.running.errors.source import parts


def arithmetic(failure: Failure) -> Finding | None:
    match failure.node:
        case ast.BinOp(first, op, second) | ast.AugAssign(first, op, second) if type(op) in OPERATORS:
            left, right = failure.see(first), failure.see(second)
        case _:
            return None
    sign, operation = OPERATORS[type(op)]
    if failure.raised(ZeroDivisionError) and sign in ("/", "//", "%") and left.kind in (*NUMBERS, object):
        return _division_by_zero(failure, right, sign)
    if not failure.raised(TypeError) or (sign == "%" and left.kind is str):
        return None
    in_place = isinstance(failure.node, ast.AugAssign)
    if in_place and sign == "+":
        operation = operator.iadd
    if finding := no_value.explain(failure, left, right):
        return finding
    if not _always_fails(operation, left, right):
        return None
    if sign == "+" and (finding := _adding(left, right, in_place)):
        return finding
    texts = [seen for seen in (left, right) if seen.kind is str]
    if texts and (sign == "*" or all(seen.kind in (*NUMBERS, str) for seen in (left, right))):
        text = next((seen for seen in texts if seen.reads_as_a_number), texts[-1])
        if sign != "*" or float not in (left.kind, right.kind) or text.reads_as_a_number:
            return text_for_number(text, sign)
    return _mismatch(left, right, sign + "=" if in_place else sign)


def compare(failure: Failure) -> Finding | None:
    node = failure.node
    if not isinstance(node, ast.Compare) or not failure.raised(TypeError):
        return None
    operands = [failure.see(part) for part in (node.left, *node.comparators)]
    for op, left, right in zip(node.ops, operands, operands[1:], strict=False):
        if isinstance(op, ast.In | ast.NotIn):
            return _searching(failure, left, right)
        if type(op) not in OPERATORS:
            return None
        sign, operation = OPERATORS[type(op)]
        if finding := no_value.explain(failure, left, right):
            return finding
        if _always_fails(operation, left, right):
            text, other = (left, right) if left.kind is str else (right, left)
            if text.kind is str and other.kind in NUMBERS:
                about = {"left": left.told, "right": right.told, "convert": _conversion(text)}
                return Finding("text-compared", True, sign=sign, **about)
            return _mismatch(left, right, sign)
        if left.kind not in NUMBERS or right.kind not in NUMBERS:
            return None  # this pair may be the one that failed
    return None


def negate(failure: Failure) -> Finding | None:
    if not isinstance(failure.node, ast.UnaryOp) or not failure.raised(TypeError):
        return None
    seen = failure.see(failure.node.operand)
    return text_for_number(seen, "-") if seen.kind is str else no_value.explain(failure, seen)


def text_for_number(text: Seen, user: str) -> Finding:
    return Finding("text-for-number", True, text=text.told, user=user, convert=_conversion(text))


def _conversion(text: Seen) -> str | None:
    """How to get the number out of it, unless that is known not to work."""
    if text.is_known and not text.reads_as_a_number:
        return None
    if isinstance(text.node, ast.Constant):
        return str(text.value).strip()
    return f"int({text.code})" if text.is_known or "input(" in text.code else None


def _always_fails(operation: Any, left: Seen, right: Seen) -> bool:
    """For any two values of these kinds."""
    if left.kind not in SAMPLES or right.kind not in SAMPLES:
        return False
    try:
        operation(copy.copy(SAMPLES[left.kind]), SAMPLES[right.kind])
    except TypeError:
        return True
    return False


def _adding(left: Seen, right: Seen, in_place: bool) -> Finding | None:
    text, other = (left, right) if left.kind is str else (right, left)
    about: dict[str, Any] = {"left": left.told, "right": right.told}
    if text.kind is str and other.kind in NUMBERS:
        is_a_label = isinstance(text.node, ast.Constant | ast.JoinedStr) or (
            isinstance(text.node, ast.BinOp) and any(isinstance(p, ast.Constant) for p in parts(text.node))
        )
        convert = None if is_a_label and not text.reads_as_a_number else _conversion(text)
        counting = not is_a_label and (isinstance(other.node, ast.Constant) or (in_place and other is left))
        can_join = not (in_place and other is left)
        is_a_sum = bool(convert) and text.reads_as_a_number and isinstance(other.node, ast.Constant)
        join = other.code if can_join and not is_a_sum else None
        return Finding("text-added", bool(convert) or counting, convert=convert, join=join, **about)
    if {left.kind, right.kind} == {list, tuple}:
        return Finding("list-and-tuple", **about)
    if left.kind is list and right.kind in (*NUMBERS, str):
        into = left.code if in_place else None  # after `row =`, an `append` would be the next mistake
        return Finding("list-plus-item", right=right.told, item=right.code, into=into)
    if left.kind is tuple and right.kind in (*NUMBERS, str):
        return Finding("tuple-plus-item", item=right.code, **about)
    return None


def _searching(failure: Failure, wanted: Seen, container: Seen) -> Finding | None:
    if finding := no_value.explain(failure, container):
        return finding
    if container.kind in NUMBERS:
        return Finding("no-items", what=container.told, user="in")
    if container.kind is str and wanted.kind in SAMPLES and wanted.kind is not str:
        return Finding("only-text-in-text", left=wanted.told, right=container.told)
    if container.kind in (set, dict) and wanted.kind in (list, dict):
        return Finding("list-as-key", what=wanted.told)
    return None


def _mismatch(left: Seen, right: Seen, sign: str) -> Finding:
    return Finding("kinds-dont-mix", left=left.told, right=right.told, sign=sign)


def _division_by_zero(failure: Failure, divisor: Seen, sign: str) -> Finding | None:
    if not is_plain(divisor.value) or divisor.value != 0:
        return None
    empty = None
    match divisor.node:
        case ast.Call(function, [items]) if failure.peeker.builtin(function) == "len":
            empty = failure.source.written(items) if is_empty(failure.see(items).value) else None
    code = None if isinstance(divisor.node, ast.Constant) else divisor.code
    return Finding("divided-by-zero", code=code, empty=empty, sign=sign)
