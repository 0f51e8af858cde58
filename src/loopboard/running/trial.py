"""Runs a guess at a mend: quickly, silently, and under a limit that is the same on every machine.

A search compiles thousands of these, and the guard's full rewriting would take ten times as long. Edited code
also does things that no learner wrote, so it gets no files and few modules.
"""

import builtins
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from loopboard.running.trial_hooks import FILENAME, compile_by_lines, compile_by_tree
from loopboard.running.trial_meter import Halt, Meter

_WITHHELD = {"open", "exec", "eval", "compile", "breakpoint", "help", "pow", "exit", "quit"}
_METERED = ("step", "small", "whole", "times", "factor", "power", "exponent", "shifted", "shift")
_MOST_WATCHED, _MOST_KEPT = 300, 40  # times that a line runs; items of a list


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


class Trial:
    """Raises SyntaxError for code that can't be compiled."""

    def __init__(self, source: str, count_lines: bool = False, watch: int | None = None) -> None:
        self._count_lines = count_lines
        quick = None if count_lines or watch else compile_by_lines(source)
        self._code = quick[0] if quick else compile_by_tree(source, count_lines, watch)
        self._line_numbers = quick[1] if quick else None
        meter = self._meter = Meter()
        self._builtins = _BUILTINS | {f"_{name}_": getattr(meter, name) for name in _METERED}
        self._builtins |= {
            "print": self._print,
            "input": self._input,
            "range": meter.range,
            "__import__": meter.imported,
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
        self._typed, self._meter.steps_left = iter(typed), limit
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
            if run.error_line and self._line_numbers:
                run.error_line = self._line_numbers[run.error_line]
        run.steps = limit - self._meter.steps_left
        return run

    def _line(self, line: int) -> None:
        assert self._run.lines is not None
        self._run.lines[line] += 1

    def _watch(self, value: object) -> object:
        if len(self._run.watched) < _MOST_WATCHED:
            variables = sys._getframe(1).f_locals
            kept = {name: _snapshot(held) for name, held in variables.items()}
            self._run.watched.append((_snapshot(value), kept))
        return value

    def _print(
        self, *values: object, sep: str | None = " ", end: str | None = "\n", flush: bool = False
    ) -> None:
        for value in values:
            if type(value) is not str and type(value) is not int:
                self._meter.whole(value)
        text = (" " if sep is None else sep).join(map(str, values)) + ("\n" if end is None else end)
        self._run.printed.append(self._meter.small(text))

    def _input(self, prompt: object = "") -> str:
        self._run.printed.append(str(prompt))
        line = next(self._typed, None)
        if line is None:
            self._run.error = "out-of-input"
            raise Halt
        self._run.lines_read += 1
        return line


def _snapshot(value: object, depth: int = 2) -> object:
    if type(value) is list and depth:
        return [_snapshot(item, depth - 1) for item in value[:_MOST_KEPT]]
    return value


def _handling() -> None:
    if isinstance(error := sys.exception(), Halt | KeyboardInterrupt):
        raise error


def _exit(*_status: object) -> None:
    raise SystemExit


_BUILTINS = {
    name: value
    for name, value in vars(builtins).items()
    if getattr(value, "__module__", "builtins") == "builtins" and name not in _WITHHELD and name[0] != "_"
} | {"__build_class__": builtins.__build_class__, "exit": _exit, "quit": _exit, "_handling_": _handling}
