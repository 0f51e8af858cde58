"""Methods that a value doesn't have, and those that were given what they can't use."""

import ast
from types import ModuleType

from loopboard.running.errors import built_ins, indexing, no_value
from loopboard.running.errors.failure import Failure, Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.operators import text_for_number
from loopboard.running.errors.peeking import CONTAINERS, IN_PLACE, NUMBERS, SAMPLES, is_empty, is_plain
from loopboard.running.errors.spelling import nearest
from loopboard.running.values import describe

_COUNTS = {"append": (1, 1), "extend": (1, 1), "remove": (1, 1), "count": (1, 1), "insert": (2, 2)}
_COUNTS |= {"pop": (0, 1), "index": (1, 3), "sort": (0, 0), "reverse": (0, 0), "copy": (0, 0)}
_OTHER_NAMES: dict[tuple[type, str], str] = {
    (list, "add"): "append",
    (list, "push"): "append",
    (set, "append"): "add",
}


def missing(failure: Failure) -> Finding | None:
    node, error = failure.node, failure.error
    if not isinstance(node, ast.Attribute) or type(error) is not AttributeError or error.name != node.attr:
        return None
    owner, name = Seen(node.value, error.obj, failure.source.written(node.value)), node.attr
    if finding := no_value.explain(failure, owner):
        return finding
    if owner.kind is ModuleType:
        near = nearest(name, [known for known in vars(owner.value) if known[0] != "_"])
        return Finding("not-in-module", module=owner.code, name=name, near=near)
    if owner.kind not in SAMPLES or hasattr(SAMPLES[owner.kind], name):
        return None
    about = {"what": owner.told, "name": name}
    if owner.kind in CONTAINERS and name in ("length", "len", "size"):
        return Finding("length-is-a-function", False, code=owner.code, **about)
    if owner.kind in (str, tuple) and name in (*IN_PLACE, "pop") and hasattr(list, name):
        return Finding("method-of-lists", False, is_text=owner.kind is str, **about)
    known = [method for method in dir(owner.kind) if method[0] != "_"]
    near = _OTHER_NAMES.get((owner.kind, name)) or nearest(name, known)
    return Finding("no-such-method", False, near=near, **about)


def explain(failure: Failure, call: ast.Call, owner: Seen, name: str) -> Finding | None:
    arguments = [failure.see(argument) for argument in call.args]
    only = arguments[0] if len(arguments) == 1 else None
    if call.keywords:
        return None
    if failure.raised(IndexError):
        if name == "pop" and owner.kind is list and is_empty(owner.value):
            return Finding("pop-from-empty", code=owner.code)
        if name == "pop" and owner.kind is list and only:
            return indexing.past_the_end(failure, owner, only)
        if name == "choice" and owner.kind is ModuleType and only and is_empty(only.value):
            return Finding("nothing-to-choose", function="choice", code=only.code)
    if failure.raised(ValueError) or failure.raised(KeyError):
        if name in ("remove", "index") and owner.kind in CONTAINERS and only:
            return _missing_item(owner, only, name)
    if not failure.raised(TypeError):
        return None
    if owner.kind is list:
        return _list_method(failure, call, name, arguments)
    if owner.kind is str and name == "join" and only and only.kind in (list, tuple) and is_plain(only.value):
        if odd := [item for item in only.value if type(item) is not str]:
            return Finding("join-needs-text", code=only.code, item=describe(odd[0], 1))
    if failure.peeker.builtin(owner.node) == "list" and arguments and arguments[0].kind in NUMBERS:
        return no_value.explain(failure, owner)
    return None


def _list_method(failure: Failure, call: ast.Call, name: str, arguments: list[Seen]) -> Finding | None:
    if name in _COUNTS and (finding := built_ins.wrong_count(name, _COUNTS[name], call)):
        return finding
    if name == "extend" and arguments[0].kind in NUMBERS:
        return Finding("extend-with-item", what=arguments[0].told)
    if name == "extend":
        return no_value.explain(failure, arguments[0])
    if name in ("pop", "insert") and arguments and arguments[0].kind in (str, float, list, tuple):
        if arguments[0].reads_as_a_number:
            return text_for_number(arguments[0], f"{name}()")
        return Finding("position-wanted", what=arguments[0].told, method=name)
    return None


def _missing_item(owner: Seen, item: Seen, method: str) -> Finding | None:
    if not is_plain(owner.value) or not is_plain(item.value) or item.value in owner.value:
        return None
    is_the_number = item.reads_as_a_number and owner.kind is not str and int(item.value) in owner.value
    about = {"code": owner.code, "value": owner.shown, "item": describe(item.value, 1), "method": method}
    return Finding("missing-item", is_the_number, **about)
