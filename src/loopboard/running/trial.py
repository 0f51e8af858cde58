"""Runs a guess at a mend: quickly, silently, and under a limit that is the same on every machine.

A search compiles thousands of these, and the guard's full rewriting would take ten times as long. Edited code
also does things that no learner wrote, so it gets no files and few modules.
"""

import ast
import builtins
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from loopboard.running.instrument import compile_quietly

FILENAME = "<trial>"
_MODULES = {"collections", "copy", "functools", "itertools", "math", "operator", "random", "re", "string"}
_WITHHELD = {"open", "exec", "eval", "compile", "breakpoint", "help", "pow", "exit", "quit"}
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
_MOST_BYTES = 16_000  # in one value, so that a loop that doubles or squares it ends early
_LONGEST_RANGE = 20_000
_STEPS_IN_A_CALL = 4
_LEFT_AS_IT_IS = ast.Constant | ast.Starred
_KEEP_A_VALUE = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return | ast.Expr
_NEVER_GROWS = ast.Constant | ast.Compare | None


class Halt(BaseException):
    """The trial is over its limit, or wants a line that nobody types."""


@dataclass(slots=True)
class TrialRun:
    variables: dict[str, Any]
    printed: list[str] = field(default_factory=list)
    lines_read: int = 0
    steps: int = 0
    error: str = ""  # an exception's name, "endless" or "out-of-input"
    error_line: int | None = None
    lines: Counter[int] | None = None  # how often each ran
    watched: list[tuple[object, dict[str, Any]]] = field(default_factory=list)  # a value, and the variables


def head_of(statement: ast.AST) -> str:
    """The field that holds what a statement works out."""
    return next((name for name in ("test", "iter", "value") if getattr(statement, name, None)), "")


class Trial:
    """Raises SyntaxError for code that can't be compiled."""

    def __init__(self, source: str, count_lines: bool = False, watch: int | None = None) -> None:
        self._count_lines, self._watch_line = count_lines, watch
        tree = compile_quietly(source, FILENAME, ast.PyCF_ONLY_AST)
        if "**" in source or "<<" in source or "lambda" in source or source.count("for ") > _loops_in(source):
            tree = ast.fix_missing_locations(_ExpressionLimits().visit(tree))
        self._add_hooks(tree)
        self._code = compile_quietly(tree, FILENAME)
        self._builtins = _BUILTINS | {
            "print": self._print,
            "input": self._input,
            "_step_": self._step,
            "_handling_": self._handling,
            "_line_": self._line,
            "_watch_": self._watch,
        }

    def run(
        self,
        given: Mapping[str, Any],
        typed: Iterable[str],
        limit: int,
        then: Callable[[dict[str, Any]], None] | None = None,
    ) -> TrialRun:
        run = self._run = TrialRun({"__name__": "__main__", "__builtins__": self._builtins, **given})
        self._typed, self._steps_left = iter(typed), limit
        run.lines = Counter() if self._count_lines else None
        try:
            exec(self._code, run.variables)
            if then:
                then(run.variables)
        except SystemExit:
            pass
        except (Halt, Exception) as error:
            run.error = run.error or ("endless" if isinstance(error, Halt) else type(error).__name__)
            step = error.__traceback__
            while step:
                if step.tb_frame.f_code.co_filename == FILENAME:
                    run.error_line = step.tb_lineno
                step = step.tb_next
        run.steps = limit - self._steps_left
        return run

    def _add_hooks(self, node: Any) -> None:
        for name in _BLOCKS:
            block = getattr(node, name, None)
            if not block:
                continue
            hooked = []
            if name == "body" and isinstance(node, ast.For | ast.While):
                hooked.append(_call_statement("_step_", node))
            elif name == "body" and isinstance(node, ast.FunctionDef):
                hooked.append(_call_statement("_step_", node, _STEPS_IN_A_CALL))
                names = [ast.Name(argument.arg, _LOAD, **_place(node)) for argument in node.args.args]
                hooked += [ast.Expr(_call("_small_", node, name), **_place(node)) for name in names]
            elif isinstance(node, ast.ExceptHandler):
                hooked.append(_call_statement("_handling_", node))
            for child in block:
                self._add_hooks(child)
                if isinstance(child, ast.stmt):
                    self._hook_values(child)
                    if self._count_lines:
                        hooked.append(_call_statement("_line_", child, child.lineno))
                hooked.append(child)
            setattr(node, name, hooked)

    def _hook_values(self, statement: Any) -> None:
        value: Any = getattr(statement, "value", None)
        if isinstance(statement, _KEEP_A_VALUE) and not isinstance(value, _NEVER_GROWS):
            statement.value = _limited(value, statement)
        if statement.lineno == self._watch_line and (head := head_of(statement)):
            setattr(statement, head, _call("_watch_", statement, getattr(statement, head)))

    def _step(self, steps: int = 1) -> bool:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise Halt
        return True

    def _handling(self) -> None:
        if isinstance(error := sys.exception(), Halt | KeyboardInterrupt):
            raise error

    def _line(self, line: int) -> None:
        assert self._run.lines is not None
        self._run.lines[line] += 1

    def _watch(self, value: object) -> object:
        variables = sys._getframe(1).f_locals
        kept = {name: _snapshot(held) for name, held in variables.items()}
        self._run.watched.append((_snapshot(value), kept))
        return value

    def _print(
        self, *values: object, sep: str | None = " ", end: str | None = "\n", flush: bool = False
    ) -> None:
        for value in values:
            if type(value) is not str and type(value) is not int:
                self._step(_items_in(value) // 4)
        text = (" " if sep is None else sep).join(map(str, values)) + ("\n" if end is None else end)
        self._run.printed.append(_small(text))

    def _input(self, prompt: object = "") -> str:
        self._run.printed.append(str(prompt))
        line = next(self._typed, None)
        if line is None:
            self._run.error = "out-of-input"
            raise Halt
        self._run.lines_read += 1
        return line


class _ExpressionLimits(ast.NodeTransformer):
    """For the rare code that can run away inside one expression."""

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _call("_step_", node.iter))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_call("_step_", node), node.body])
        return node

    def visit_BinOp(self, node: ast.BinOp | ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Pow | ast.LShift):
            side = "right" if isinstance(node, ast.BinOp) else "value"
            setattr(node, side, _call("_exponent_", node, getattr(node, side)))
        return node

    visit_AugAssign = visit_BinOp


def _loops_in(source: str) -> int:
    return sum(line.lstrip().startswith("for ") for line in source.split("\n"))


def _place(at: Any) -> dict[str, Any]:
    """Giving each new node its place is much quicker than ast.fix_missing_locations."""
    return {"lineno": at.lineno, "col_offset": 0}


def _call(name: str, at: Any, *arguments: ast.expr) -> ast.Call:
    place = _place(at)
    return ast.Call(ast.Name(name, _LOAD, **place), list(arguments), [], **place)


def _call_statement(name: str, at: Any, *numbers: int) -> ast.Expr:
    place = _place(at)
    return ast.Expr(_call(name, at, *(ast.Constant(number, **place) for number in numbers)), **place)


def _limited(value: Any, at: Any) -> Any:
    """What grows may be one item of the value, or an argument such as `append`'s."""
    for name in ("elts", "values", "args"):
        parts = getattr(value, name, None)
        if type(parts) is list and not isinstance(value, ast.JoinedStr):
            parts[:] = [part if isinstance(part, _LEFT_AS_IT_IS) else _limited(part, at) for part in parts]
    return _call("_small_", at, value)


def _snapshot(value: object, depth: int = 2) -> object:
    return [_snapshot(item, depth - 1) for item in value] if type(value) is list and depth else value


def _items_in(value: object) -> int:
    """Lists that share lists can be tiny, and yet take for ever to print."""
    waiting, count = [value], 0
    while waiting:
        item, count = waiting.pop(), count + 1
        if count > _LONGEST_RANGE:
            raise Halt
        if isinstance(item, list | tuple):
            waiting += item
    return count


def _small(value: Any) -> Any:
    if sys.getsizeof(value) > _MOST_BYTES:
        raise Halt
    return value


def _exponent(value: Any) -> Any:
    if isinstance(value, int) and value > 100:
        raise Halt
    return value


def _range(*numbers: int) -> range:
    made = range(*numbers)
    if len(made) > _LONGEST_RANGE:
        raise Halt
    return made


def _import(name: str, *rest: Any) -> Any:
    if name not in _MODULES and not name.startswith("loopboard.rules"):
        raise ImportError(name)
    return builtins.__import__(name, *rest)


def _exit(*_status: object) -> None:
    raise SystemExit


_LOAD = ast.Load()
_BUILTINS = {
    name: value
    for name, value in vars(builtins).items()
    if getattr(value, "__module__", "builtins") == "builtins" and name not in _WITHHELD and name[0] != "_"
} | {
    "__build_class__": builtins.__build_class__,
    "__import__": _import,
    "range": _range,
    "exit": _exit,
    "quit": _exit,
    "_small_": _small,
    "_exponent_": _exponent,
}
