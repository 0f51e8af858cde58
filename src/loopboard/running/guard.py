"""The step budget. Instrumented code calls a Guard at each pass of a loop and each call of a function.

sys.settrace can't do this job: raising from a tracer removes it, and then a bare `except:` carries on.
"""

import dataclasses
import os
import sys
import time
import traceback
from collections.abc import Callable
from time import perf_counter, process_time
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType
from typing import Any, NoReturn

from loopboard.running import endless
from loopboard.running.errors.swallowed import SwallowedErrors
from loopboard.running.growth import LOOK_EVERY, GrowthWatch, ModestBase, modest_pow, refuse_a_huge_power
from loopboard.running.trace import Problem, Site

BUDGET = 2_000_000
SECONDS = 0.5  # of processor time in one top-level statement, for passes too slow to reach the budget
_PATIENCE = 8  # a loop that is visibly heading for its end gets this many times as long
_LAST_STRETCH = 0.9
_EXITS = {"Quitter", "ExitAutocall", "ZMQExitAutocall"}  # these close stdin, or the kernel
_KILL = os._exit
_NEVER = float("inf")


class Stop(BaseException):
    """Unwinds the learner's code. The reason is in Guard.problem."""


class Guard:
    def __init__(
        self, filename: str, sites: list[Site], adopt: Callable[[FunctionType], None], source: str = ""
    ) -> None:
        self.filename, self.sites, self._adopt = filename, sites, adopt
        self._swallowed = SwallowedErrors(filename, source, sites)
        self.problem: Problem | None = None
        self.excused = 0.0  # seconds spent on recording, or waiting for a typed line
        self.rest()

    def start(self, budget: int) -> None:
        self.active = True
        self.problem = None
        self._swallowed.streaks.clear()
        self._budget = budget
        self._seconds = SECONDS * max(1, budget / BUDGET)
        self._count = 0
        self.restart_clock()

    def rest(self) -> None:
        """Functions that outlive the run then behave as plain ones."""
        self.active = False
        self._count = 0
        self._look_at = self._alarm = _NEVER

    def restart_clock(self) -> None:
        if self.problem:
            raise Stop
        self._alarm = perf_counter() + LOOK_EVERY
        self._growth: GrowthWatch | None = None
        self._look_at = self._budget * _LAST_STRETCH
        self._allowed = self._seconds
        self._watch: endless.LoopWatch | None = None
        self._clock_start: float | None = None

    def refill(self) -> None:
        if not self.problem:
            self._count = 0
            self.restart_clock()

    def wait_for(self, answer: Callable[[str], str | None], screen: str) -> str | None:
        """In a browser, processor time is just the time of day, and runs on while the learner types."""
        began = process_time()
        line = answer(screen)
        self.excused += process_time() - began
        return line

    def enter(self, loop: int) -> None:
        self.sites[loop].passes = 0
        if self._swallowed.streaks:
            self._swallowed.streaks.pop(self.sites[loop], None)

    def tick(self, site: int) -> bool:
        self._count += 1
        self.sites[site].passes += 1
        if self._count > self._look_at or perf_counter() > self._alarm:
            self._look(self.sites[site], sys._getframe(1))
        return True

    def handling(self, catches_everything: bool) -> None:
        """Starts each `except` block, so that none can swallow a stop or the Interrupt button."""
        if not self.active:
            return
        if self.problem:
            raise Stop
        error = sys.exception()
        if catches_everything and isinstance(error, KeyboardInterrupt):
            raise error
        self._swallowed.note(error, sys._getframe(1))

    def callee(self, function: Any) -> Any:
        kind = type(function)
        if kind is BuiltinFunctionType:
            if not self.active:
                return function
            if function is _KILL:
                return sys.exit
            if function is pow:
                return modest_pow
            return _skip_sleep if function is time.sleep else function
        if kind is type or not self.active:
            return function
        plain = function.__func__ if kind is MethodType else function
        if type(plain) is FunctionType and plain.__code__.co_filename != self.filename:
            self._adopt(plain)
        return sys.exit if is_harsh_exit(function) else function

    def base(self, value: Any) -> Any:
        """The left side of a `**`. Not even the Interrupt button can stop a huge power once it has begun."""
        return ModestBase(value) if self.active and type(value) is int and abs(value) > 1 else value

    def exponent(self, base: Any, value: Any) -> Any:
        """The right side of a `**=`."""
        if self.active:
            refuse_a_huge_power(base, value)
        return value

    def stop(self, problem: Problem) -> NoReturn:
        if not self.problem:
            line = problem.line or self.current_line()
            facts = {**problem.facts, **self._swallowed.facts(problem.kind, line)}
            self.problem = dataclasses.replace(problem, line=line, facts=facts)
        self._look_at = -1
        raise Stop

    def current_line(self) -> int | None:
        frames = traceback.walk_stack(sys._getframe())
        return next((line for frame, line in frames if frame.f_code.co_filename == self.filename), None)

    def _look(self, site: Site, frame: FrameType) -> None:
        if self.problem:
            raise Stop
        self._stop_if_doubling(site, frame)
        # Processor time, so that a busy machine doesn't use the allowance up.
        now = process_time() - self.excused
        if self._clock_start is None:
            self._clock_start = now  # which forgives one slow call, such as an import
        used = now - self._clock_start
        if used < self._allowed * _LAST_STRETCH and self._count <= self._budget * _LAST_STRETCH:
            self._alarm = perf_counter() + min(LOOK_EVERY, self._allowed * _LAST_STRETCH - used)
            return

        # In the last stretch, look at a few passes to see which variables move.
        self._watch = self._watch or endless.LoopWatch(self.sites, frame)
        seen_enough = self._watch.sample(site, frame)
        if used >= self._allowed and self._watch.will_end(frame):
            self._allowed = self._seconds * _PATIENCE
        if used >= self._allowed or self._count > self._budget:
            count = min(self._count, self._budget)
            self.stop(self._watch.verdict(frame, count, out_of_time=self._count <= self._budget))
        if seen_enough:
            self._look_at, self._alarm = self._budget, perf_counter() + min(LOOK_EVERY, self._allowed - used)

    def _stop_if_doubling(self, site: Site, frame: FrameType) -> None:
        self._growth = self._growth or GrowthWatch()
        loop = site.loops[0] if site.loops else site
        if name := self._growth.doubling_variable(loop.node, frame):
            line = site.line if site.filename == self.filename else None
            facts = {"loop_line": line, "name": name, "is_a_function": loop.kind == "call"}
            self.stop(Problem("endless", line, "doubling", facts))


def is_harsh_exit(function: object) -> bool:
    return type(function).__name__ in _EXITS


def _skip_sleep(_seconds: float) -> None:
    """A sleeping loop would take days to spend its budget."""
