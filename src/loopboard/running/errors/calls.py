"""Calls of what isn't a function, and of the learner's functions with the wrong number of values."""

import ast
import builtins
import inspect
from types import FunctionType, ModuleType, NoneType

from loopboard.running.errors import built_ins, methods, no_value
from loopboard.running.errors.failure import Failure, Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import NUMBERS, SAMPLES, SEQUENCES
from loopboard.running.errors.source import end, line_of


def explain(failure: Failure) -> Finding | None:
    call = failure.node
    if not isinstance(call, ast.Call):
        return None
    function = failure.see(call.func)
    if failure.raised(TypeError) and function.kind in (*SAMPLES, ModuleType):
        return _not_a_function(failure, call, function)
    if any(isinstance(part, ast.Starred) for part in call.args) or any(not k.arg for k in call.keywords):
        return None
    if name := failure.peeker.builtin(call.func):
        return built_ins.explain(failure, call, name)
    if function.kind is FunctionType and failure.raised(TypeError):
        return _wrong_count(call, function)
    if isinstance(call.func, ast.Attribute):
        return methods.explain(failure, call, failure.see(call.func.value), call.func.attr)
    return None


def _not_a_function(failure: Failure, call: ast.Call, seen: Seen) -> Finding | None:
    source = failure.source
    if isinstance(call.func, ast.Name):
        setters = source.own_setters(call.func)
        others = [setter for setter in setters if not isinstance(setter, ast.FunctionDef)]
        about = {
            "name": seen.code,
            "what": seen.told,
            "line": line_of(others[0]) if len(others) == 1 else None,
        }
        if callable(vars(builtins).get(call.func.id)):
            return Finding("built-in-hidden", False, **about)
        if len(others) < len(setters) and others:
            return Finding("function-hidden", False, **about)
    if isinstance(call.func, ast.Tuple | ast.List) and isinstance(source.parent[call], ast.List | ast.Tuple):
        return Finding("rows-without-comma", line=end(call.func)[0], next_line=call.end_lineno)
    if seen.kind is NoneType:
        return no_value.explain(failure, seen)
    argument = failure.see(call.args[0]) if len(call.args) == 1 else None
    if argument and (seen.kind is dict or (seen.kind in SEQUENCES and argument.kind is int)):
        if not isinstance(call.func, ast.Constant):
            return Finding("round-for-square", what=seen.told, code=seen.code, index=argument.code)
    multiplies = bool(argument and argument.kind in NUMBERS and seen.kind in NUMBERS)
    return Finding("not-a-function", what=seen.told, multiplies=multiplies)


def _wrong_count(call: ast.Call, function: Seen) -> Finding | None:
    code = function.value.__code__
    if call.keywords or code.co_kwonlyargcount or code.co_flags & inspect.CO_VARARGS:
        return None
    names, given = list(code.co_varnames[: code.co_argcount]), len(call.args)
    least = len(names) - len(function.value.__defaults__ or ())
    if least <= given <= len(names):
        return None
    return Finding("wrong-count", function=function.code, names=names, least=least, given=given)
