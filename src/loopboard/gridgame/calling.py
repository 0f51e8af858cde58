"""Calls one of the rules under the step budget. Whatever goes wrong comes back as data."""

import linecache
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from time import process_time
from types import CodeType, FrameType
from typing import Any

from loopboard.errors import UserError
from loopboard.running.guard import BUDGET, Guard
from loopboard.running.problems import run_problem
from loopboard.running.runner import Program
from loopboard.running.trace import Problem
from loopboard.wording import Message

FAILED: Any = object()  # in place of the result of a call that didn't finish
_UNSEEN_SECONDS = 2.0
_BUDGET_WITH_STAND_INS = 8 * BUDGET  # each use of one is a whole run, and that time counts too

# Is given the function that it replaces, and then that function's arguments.
StandIn = Callable[..., Any]


@dataclass
class Outcome:
    results: list[Any] = field(default_factory=list)  # one for each call
    printed: str = ""
    why: object = None  # the first call's failure, in words
    in_stand_in: bool = False


class _OutOfTime(BaseException):
    pass


def call_each(
    function: Any, calls: Sequence[tuple[object, ...]], home: object, stand_ins: Mapping[str, StandIn]
) -> Outcome:
    """The calls share one budget. Meanwhile, the stand-ins replace those attributes of `home`."""
    outcome, filename = Outcome(), getattr(_code_of(function), "co_filename", "")

    def make_calls(guarded: Callable[[Any], Any]) -> None:
        ready = guarded(function)
        swaps = {name: partial(swap, guarded(getattr(home, name))) for name, swap in stand_ins.items()}
        ready = next((swap for name, swap in swaps.items() if getattr(home, name) == function), ready)
        with _swapped(home, swaps), nullcontext() if _is_counted(_code_of(function)) else _timed():
            for arguments in calls:
                try:
                    outcome.results.append(ready(*arguments))
                except (Exception, SystemExit) as error:
                    outcome.results.append(FAILED)
                    if outcome.why is None:
                        outcome.why = _explained(error, filename)
                        outcome.in_stand_in = isinstance(error, UserError)
                except _OutOfTime:
                    outcome.why = Message("grid.out-of-time", seconds=_UNSEEN_SECONDS)
                    return

    trace = Program("").run({}, budget=_BUDGET_WITH_STAND_INS if stand_ins else BUDGET, then=make_calls)
    if trace.error:
        outcome.why, outcome.in_stand_in = _with_its_line(trace.error, filename).reason, False
    outcome.printed = trace.output
    outcome.results += [FAILED] * (len(calls) - len(outcome.results))
    return outcome


def _with_its_line(problem: Problem, filename: str) -> Problem:
    """To the runner, an endless loop in the rules is in some other file."""
    its_file, line = problem.facts.get("outside_loop", (None, None))
    return replace(problem, facts={**problem.facts, "loop_line": line}) if its_file == filename else problem


def _explained(error: BaseException, filename: str) -> object:
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, SystemExit):
        return Message("grid.exits")
    return run_problem(error, filename, "".join(linecache.getlines(filename))).reason


def _code_of(function: object) -> CodeType | None:
    return getattr(function, "__code__", None)


def _is_counted(code: CodeType | None) -> bool:
    return code is not None and any(isinstance(each, Guard) and each.active for each in code.co_consts)


@contextmanager
def _swapped(home: object, swaps: Mapping[str, object]) -> Iterator[None]:
    before = {name: getattr(home, name) for name in swaps}
    try:
        for name, swap in swaps.items():
            setattr(home, name, swap)
        yield
    finally:
        for name, original in before.items():
            setattr(home, name, original)


@contextmanager
def _timed() -> Iterator[None]:
    """The budget needs a function's source. Where there is none, as after `exec`, watch the clock."""
    deadline, earlier = process_time() + _UNSEEN_SECONDS, sys.gettrace()

    def watch(frame: FrameType, _event: str, _value: object) -> Any:
        name = str(frame.f_globals.get("__name__"))
        if name.startswith("loopboard.") or name == "contextlib":
            return None
        if process_time() > deadline:
            raise _OutOfTime
        return watch

    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(earlier)
