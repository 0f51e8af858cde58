"""Works out what an expression held, from a frame's variables. It runs none of the learner's code."""

import ast
import builtins
import dis
import inspect
import operator
from collections.abc import Callable
from functools import lru_cache
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

NUMBERS = (int, float, bool)
SEQUENCES = (list, tuple, str, range)
CONTAINERS = (*SEQUENCES, dict, set)
FUNCTION_KINDS = (FunctionType, BuiltinFunctionType, MethodType)
IN_PLACE = ("append", "extend", "insert", "remove", "sort", "reverse", "clear", "add", "update", "discard")

# A value of each kind, on which to try an operator.
_ONE_OF_EACH: list[object] = [1, 1.0, True, "a", [], (), {}, {1}, range(1), None]
SAMPLES: dict[type, Any] = {type(value): value for value in _ONE_OF_EACH}
OPERATORS: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
    ast.Pow: ("**", operator.pow),
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
}

# Built-ins that change nothing, with the kind that each gives if that is always the same.
_HARMLESS: dict[str, type] = {
    **{kind.__name__: kind for kind in (int, float, str, list, tuple, set, range)},
    **{"len": int, "sorted": list},
    **dict.fromkeys(("abs", "min", "max", "sum"), object),
}
_HARMLESS_METHODS = ("split", "strip", "lower", "upper", "count", "index", "find", "copy", "get")
_DISPLAYS: dict[type, type] = {
    ast.JoinedStr: str,
    ast.ListComp: list,
    ast.Dict: dict,
    ast.DictComp: dict,
    ast.Set: set,
    ast.SetComp: set,
}
_NOTEBOOKS_OWN = ("In", "Out", "get_ipython", "exit", "quit", "open")
_MOST_ITEMS = 200


class Some:
    """A value of which only the kind is known."""

    def __init__(self, kind: type) -> None:
        self.kind = kind


UNKNOWN = Some(object)


def kind_of(value: object) -> type:
    if type(value) is Some:
        return value.kind
    return type(value) if type(type(value)) is type else object  # comparing other classes could run code


def is_known(value: object) -> bool:
    return type(value) is not Some


def is_plain(value: Any, depth: int = 3) -> bool:
    """Small, and built-in all through, so that comparing or printing it is safe."""
    kind = type(value)
    if kind is str or kind is int:
        return True
    if type(kind) is not type or kind not in SAMPLES:
        return False
    if kind is range:
        return not value[_MOST_ITEMS:]
    if kind not in (list, tuple, set, dict):
        return True
    if depth == 0 or len(value) > _MOST_ITEMS:
        return False
    return all(is_plain(item, depth - 1) for item in (value.items() if kind is dict else value))


def is_empty(value: Any) -> bool:
    return is_known(value) and kind_of(value) in CONTAINERS and not value


@lru_cache(maxsize=64)
def never_returns_a_value(code: CodeType) -> bool:
    if code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR):
        return False
    before = None
    for step in dis.get_instructions(code):
        if step.opname == "RETURN_CONST" and step.argval is not None:
            return False
        if step.opname == "RETURN_VALUE":
            if step.is_jump_target or not before or (before.opname, before.argval) != ("LOAD_CONST", None):
                return False
        before = step
    return True


class Peeker:
    def __init__(self, frame: FrameType, lost: set[str], typed: dict[ast.AST, str]) -> None:
        """`lost` names the variables that the frame no longer holds. `typed` is what an input() gave."""
        self._frame, self._lost, self._typed = frame, lost, typed
        self._is_function = frame.f_code.co_flags & inspect.CO_OPTIMIZED
        self.locals: Any = frame.f_locals
        if not self._is_function and type(self.locals) is not dict:
            self.locals = {}

    def variable(self, name: str) -> Any:
        """UNKNOWN if it has no value, and a built-in is no variable."""
        if name in self._lost:
            return UNKNOWN
        if name in self.locals:
            return self.locals[name]
        return UNKNOWN if self._is_local(name) else self._frame.f_globals.get(name, UNKNOWN)

    def builtin(self, node: ast.AST) -> str:
        """The name of the built-in that this stands for, if it does."""
        if not isinstance(node, ast.Name) or node.id in self._lost or self._is_local(node.id):
            return ""
        if node.id in self.locals or node.id in self._frame.f_globals:
            return ""
        return node.id if node.id in vars(builtins) else ""

    def names(self, functions: bool) -> list[str]:
        """Of the functions that are in reach, or of the other variables."""
        values = {**self._frame.f_globals, **self.locals}
        own = [
            name for name in values if name.isidentifier() and name[0] != "_" and name not in _NOTEBOOKS_OWN
        ]
        return [name for name in own if callable(values[name]) == functions]

    def _is_local(self, name: str) -> bool:
        code = self._frame.f_code
        return bool(self._is_function) and name in code.co_varnames + code.co_cellvars + code.co_freevars

    def changes_nothing(self, call: ast.Call) -> bool:
        if isinstance(call.func, ast.Attribute):
            return call.func.attr in _HARMLESS_METHODS and kind_of(self.value(call.func.value)) in CONTAINERS
        return self.builtin(call.func) in (*_HARMLESS, "input", "print", "map", "enumerate", "reversed")

    def value(self, node: ast.AST) -> Any:
        try:
            return self._value(node)
        except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError):
            return UNKNOWN

    def _value(self, node: ast.AST) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return vars(builtins)[name] if self.builtin(node) else self.variable(name)
            case ast.List(items) | ast.Tuple(items):
                kind = list if isinstance(node, ast.List) else tuple
                starred = any(isinstance(item, ast.Starred) for item in items)
                return Some(kind) if starred else kind(map(self.value, items))
            case ast.UnaryOp(ast.USub(), operand):
                number = self.value(operand)
                return -number if kind_of(number) in NUMBERS else UNKNOWN
            case ast.BinOp(left, op, right):
                return _arithmetic(self.value(left), op, self.value(right))
            case ast.Slice(lower, upper, step):
                return slice(*(part and self.value(part) for part in (lower, upper, step)))
            case ast.Subscript(container, index):
                return _item(self.value(container), self.value(index))
            case ast.Attribute(owner, name):
                return _attribute(self.value(owner), name)
            case ast.Call():
                return self._call(node)
        return Some(_DISPLAYS.get(type(node), object))

    def _call(self, call: ast.Call) -> Any:
        name = self.builtin(call.func)
        if name == "input":
            return self._typed.get(call, Some(str))
        if name == "print":
            return None
        arguments = [self.value(argument) for argument in call.args]
        if name == "len" and is_known(arguments[0]) and kind_of(arguments[0]) in CONTAINERS:
            return len(arguments[0])
        can_repeat = not call.keywords and all(map(is_plain, arguments))
        if name in _HARMLESS:
            return vars(builtins)[name](*arguments) if can_repeat else Some(_HARMLESS[name])
        if isinstance(call.func, ast.Attribute):
            owner, method = self.value(call.func.value), call.func.attr
            if kind_of(owner) in (list, set, dict) and method in IN_PLACE:
                return None
            if method in _HARMLESS_METHODS and can_repeat and is_plain(owner):
                return getattr(owner, method)(*arguments)
            if kind_of(owner) is str and method in _HARMLESS_METHODS:
                return Some({"split": list, "strip": str, "lower": str, "upper": str}.get(method, int))
        function = self.value(call.func)
        if type(function) is FunctionType and never_returns_a_value(function.__code__):
            return None
        return UNKNOWN


def _arithmetic(left: Any, op: ast.operator, right: Any) -> Any:
    kinds, (_, operation) = (kind_of(left), kind_of(right)), OPERATORS[type(op)]
    if isinstance(op, ast.Pow) or (isinstance(op, ast.Mod) and kinds[0] is str):
        return UNKNOWN
    may_be_huge = isinstance(op, ast.Mult) and not set(kinds).issubset(NUMBERS)
    if is_plain(left) and is_plain(right) and not may_be_huge:
        return operation(left, right)
    return Some(type(operation(SAMPLES[kinds[0]], SAMPLES[kinds[1]])))


def _item(container: Any, index: Any) -> Any:
    kind = kind_of(container)
    if kind in SEQUENCES and type(index) is slice:
        bounds = (index.start, index.stop, index.step)
        exact = is_known(container) and all(type(bound) is int or bound is None for bound in bounds)
        return container[index] if exact else Some(kind)
    if kind in SEQUENCES and is_known(container) and type(index) is int:
        return container[index]
    if kind is dict and is_plain(index) and is_known(container) and is_plain(list(container)):
        return container[index]
    return Some(str) if kind is str else UNKNOWN


def _attribute(owner: Any, name: str) -> Any:
    kind = kind_of(owner)
    if kind is ModuleType:
        return vars(owner)[name]
    if kind in CONTAINERS:
        found = getattr(owner if is_known(owner) else SAMPLES[kind], name)
        return found if is_known(owner) else Some(kind_of(found))
    return UNKNOWN
