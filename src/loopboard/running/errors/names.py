"""A name that has no value: NameError and UnboundLocalError."""

import ast

from loopboard.running.errors import unset
from loopboard.running.errors.failure import Failure
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import kind_of
from loopboard.running.errors.source import COMPREHENSIONS, line_of
from loopboard.running.errors.spelling import nearest

_CONSTANTS = {"true": "True", "false": "False", "none": "None"}
_MODULES = "random math time sys os string copy itertools collections json re datetime statistics".split()
_HOMES = {
    **dict.fromkeys(("randint", "randrange", "shuffle", "choice"), "random"),
    **dict.fromkeys(("sqrt", "floor", "ceil"), "math"),
    **dict.fromkeys(("Counter", "OrderedDict", "defaultdict", "deque"), "collections"),
    **{"sleep": "time", "deepcopy": "copy"},
}
_FUNCTIONS = (
    "abs all any bool dict enumerate float input int len list max min print range reversed round set sorted "
    "str sum tuple type zip"
).split()
_METHODS = "append extend insert remove pop index sort split upper lower strip".split()


def explain(failure: Failure) -> Finding | None:
    use, source = failure.node, failure.source
    if not isinstance(use, ast.Name) or not isinstance(failure.error, NameError) or use.id in source.deleted:
        return None
    name, parent = use.id, source.parent[use]
    if isinstance(parent, ast.Compare) and isinstance(source.parent[parent], ast.Expr):
        is_a_cells_result = source.parent[parent] is source.tree.body[-1]
        if parent.left is use and isinstance(parent.ops[0], ast.Eq) and not is_a_cells_result:
            return Finding("compared-for-set", name=name)
    if setters := source.own_setters(use):
        return unset.explain(failure, use, setters)
    if setters := source.setters(name):
        return _belongs_elsewhere(failure, name, setters[0])
    if name.lower() in _CONSTANTS:
        return Finding("capital-letter", name=name, right=_CONSTANTS[name.lower()])
    if name in _MODULES and isinstance(parent, ast.Attribute) and parent.attr not in _METHODS:
        return Finding("missing-import", name=name)
    is_called = getattr(parent, "func", None) is use
    # Only a function can be meant where it is called, and only a variable where it isn't.
    near = nearest(name, failure.peeker.names(is_called) + (_FUNCTIONS if is_called else ["True", "False"]))
    if is_called and name in _HOMES and not near:
        return Finding("in-a-module", name=name, module=_HOMES[name])
    if is_called and name in _METHODS and not near:
        return Finding("is-a-method", name=name)
    if near:
        return Finding("misspelt-name", name=name, near=near)
    if _stands_where_text_would(failure, use):
        return Finding("missing-quotes", name=name)
    return Finding("unknown-name", name=name)


def _belongs_elsewhere(failure: Failure, name: str, setter: ast.AST) -> Finding | None:
    owner = failure.source.owner(setter, name)
    if isinstance(owner, ast.FunctionDef):
        return Finding("local-elsewhere", name=name, function=owner.name)
    if isinstance(owner, COMPREHENSIONS):
        return Finding("local-to-brackets", name=name, line=line_of(owner))
    return None


def _stands_where_text_would(failure: Failure, use: ast.Name) -> bool:
    parent = failure.source.parent[use]
    if isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.Eq | ast.NotEq):
        is_a_word = len(use.id) > 1 or use.id.isupper() or use.id in "yn"
        return is_a_word and parent.left is not use and kind_of(failure.peeker.value(parent.left)) is str
    if isinstance(parent, ast.Call) and use in parent.args:
        if failure.peeker.builtin(parent.func) in ("print", "input") and use.id.istitle():
            return True
    is_a_value = isinstance(parent, ast.List | ast.Assign | ast.Compare) or use in getattr(parent, "args", [])
    return is_a_value and (use.id in failure.source.texts or (len(use.id) == 1 and use.id.isupper()))
