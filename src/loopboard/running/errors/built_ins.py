"""Built-in functions that were given what they can't use."""

import ast
from types import GeneratorType

from loopboard.running.errors import conversions, no_value
from loopboard.running.errors.failure import Failure, Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.operators import text_for_number
from loopboard.running.errors.peeking import CONTAINERS, NUMBERS, is_empty, is_plain
from loopboard.running.values import describe

_NEED_ITEMS = "list tuple set sorted sum min max enumerate reversed any all".split()
# The least and the most values that each takes.
_COUNTS = {"len": (1, 1), "abs": (1, 1), "input": (0, 1), "range": (1, 3), "sorted": (1, 1), "sum": (1, 2)}
_COUNTS |= dict.fromkeys(("list", "tuple", "set", "float"), (0, 1))


def explain(failure: Failure, call: ast.Call, name: str) -> Finding | None:
    arguments = [failure.see(argument) for argument in call.args]
    only = arguments[0] if len(arguments) == 1 else None
    if failure.raised(ValueError) and not call.keywords:
        if only and name in ("int", "float"):
            return conversions.not_a_number(only, name)
        if only and name in ("min", "max") and is_empty(only.value):
            return Finding("nothing-to-choose", function=name, code=only.code)
        if name == "range" and len(arguments) == 3 and type(arguments[2].value) is int:
            return Finding("step-of-zero") if arguments[2].value == 0 else None
    if not failure.raised(TypeError):
        return None
    if name in _COUNTS and not call.keywords and (finding := wrong_count(name, _COUNTS[name], call)):
        return finding
    if name == "range":
        return _range(failure, arguments)
    if name in ("min", "max") and len(arguments) > 1 and not call.keywords:
        return _mixed(name, [seen.value for seen in arguments], None)
    if not only:
        return None
    if name in (*_NEED_ITEMS, "len", "int", "float", "abs", "round"):
        if finding := no_value.explain(failure, only):
            return finding
    if name == "len" and only.kind in (*NUMBERS, GeneratorType):
        return Finding("no-length", what=only.told)
    if name in _NEED_ITEMS and only.kind in NUMBERS:
        return Finding("no-items", what=only.told, user=f"{name}()")
    if name in ("abs", "round") and only.kind is str:
        return text_for_number(only, f"{name}()")
    if name in ("int", "float", "abs", "round") and only.kind in (list, tuple):
        return Finding("one-at-a-time", what=only.told, function=name)
    if only.kind in CONTAINERS and is_plain(only.value) and not call.keywords:
        return _bad_item(name, only)
    return None


def wrong_count(name: str, allowed: tuple[int, int], call: ast.Call) -> Finding | None:
    least, most = allowed
    if least <= len(call.args) <= most:
        return None
    return Finding("wrong-count-built-in", function=name, least=least, most=most, given=len(call.args))


def _range(failure: Failure, arguments: list[Seen]) -> Finding | None:
    seen = next((seen for seen in arguments if seen.kind not in (int, bool, object)), None)
    if not seen or not seen.can_be_told:
        return None
    if seen.kind is str and (seen.reads_as_a_number or not seen.is_known):
        return text_for_number(seen, "range()")
    if seen.kind in (list, tuple, str):
        return Finding("range-of-a-list", seen.kind is str, what=seen.told, code=seen.code)
    divides = isinstance(seen.node, ast.BinOp) and isinstance(seen.node.op, ast.Div)
    return no_value.explain(failure, seen) or Finding("range-not-whole", what=seen.told, divides=divides)


def _bad_item(name: str, items: Seen) -> Finding | None:
    odd = [item for item in items.value if type(item) not in NUMBERS]
    if name == "sum" and odd:
        return Finding("sum-of-others", type(odd[0]) is str, code=items.code, item=describe(odd[0], 1))
    if name == "set" and (lists := [item for item in odd if type(item) is list]):
        return Finding("list-in-a-set", code=items.code, item=describe(lists[0], 1))
    return _mixed(name, list(items.value), items.code) if name in ("min", "max", "sorted") else None


def _mixed(name: str, values: list[object], code: str | None) -> Finding | None:
    texts = [value for value in values if type(value) is str]
    numbers = [value for value in values if is_plain(value) and type(value) in NUMBERS]
    if not texts or not numbers or len(texts) + len(numbers) < len(values):
        return None
    about = {"text": describe(texts[0]), "number": describe(numbers[0])}
    return Finding("mixed-items", True, function=name, code=code, **about)
