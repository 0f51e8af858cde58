"""The one runner behind tracing, checking and the games' swapped parts."""

import copy
import itertools
import linecache
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from types import CodeType
from typing import Any

from loopboard.errors import UserError
from loopboard.running import problems
from loopboard.running.guard import BUDGET, Guard, Stop
from loopboard.running.instrument import GUARD, LISTS, STEPS, compile_quietly, compile_with_hooks
from loopboard.running.outside_functions import CELL_PREFIX, OutsideFunctions
from loopboard.running.recording.recorder import MOST_STEPS, Recorder
from loopboard.running.terminal import MOST_OUTPUT, Answerer, Terminal, answer_from
from loopboard.running.trace import Problem, Site, Trace

MOST_SOURCE = 100_000
_numbers = itertools.count(1)


class Program:
    """Learner code, compiled once to be run any number of times."""

    def __init__(self, source: str, recording: bool = False) -> None:
        self.source = source
        self.problem: Problem | None = None  # why it can't run at all
        self._filename = f"{CELL_PREFIX}{next(_numbers)}>"
        self._sites: list[Site] = []
        self._outside_functions = OutsideFunctions(self._instrument)
        self._guard = Guard(self._filename, self._sites, self._outside_functions.adopt, source)
        self._recorder = Recorder(self._sites, self._guard) if recording else None
        if len(source) > MOST_SOURCE:
            self.problem = Problem("syntax", None, "too-long", {"most": MOST_SOURCE})
            return
        try:
            compile_quietly(source, self._filename)  # errors must be about the code as it was written
            self._code = self._instrument(source, self._filename)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.problem = problems.syntax_problem(error, source)
        if "def " in source or "lambda" in source:  # a later run may call these, and need their source
            linecache.cache[self._filename] = (len(source), None, source.splitlines(True), self._filename)

    def _instrument(self, source: str, filename: str) -> CodeType:
        hooks: dict[str, object] = {GUARD: self._guard}
        if self._recorder:
            hooks[LISTS] = self._recorder.lists
            if filename == self._filename:
                hooks[STEPS] = self._recorder
        return compile_with_hooks(source, filename, self._sites, hooks)

    def refill_budget(self) -> None:
        """For an answerer that wants each turn of a conversation to have the whole budget."""
        self._guard.refill()

    def begin_recording(self) -> None:
        """For an answerer, in a run that was told to `record_later`."""
        assert self._recorder
        self._recorder.begin_here()

    def compile_module(self, source: str, filename: str) -> CodeType:
        """A module that the code imports, under the same budget."""
        return self._instrument(source, filename)

    def run(
        self,
        namespace: dict[str, Any],
        answer: Answerer | None = None,
        budget: int = BUDGET,
        max_steps: int = MOST_STEPS,
        then: Callable[[Callable[[Any], Any]], None] | None = None,
        *,
        most_output: int = MOST_OUTPUT,
        record_later: bool = False,
        on_error: Callable[[BaseException], None] | None = None,
    ) -> Trace:
        """Run in this very namespace. Whatever the code does comes back in the trace; nothing is raised.

        `then` may call a function that the code has defined. It is given what puts one under the budget.
        """
        trace = Trace(self.source, error=self.problem, variables=namespace, saver=_save)
        if self.problem:
            return trace
        guard, recorder = self._guard, self._recorder
        terminal = Terminal(answer, guard, most_output)
        if recorder:
            recorder.start(trace, namespace, terminal, max_steps)
            if record_later:
                recorder.wait()
        guard.start(budget)
        raised: BaseException | None = None
        terminal.connect()
        try:
            exec(self._code, namespace)
            if then:
                guard.restart_clock()
                then(guard.callee)
        except SystemExit as leaving:
            if on_error:
                on_error(leaving)
        except BaseException as error:
            raised = error
        finally:
            terminal.disconnect()
            guard.rest()
            self._outside_functions.release()

        if raised and on_error:
            on_error(raised)
        if guard.problem:
            trace.error = guard.problem
        elif raised:
            miss = recorder.lists.miss_behind(raised) if recorder else None
            typed = terminal.typed[-1][1] if terminal.typed else None
            trace.error = problems.run_problem(raised, self._filename, self.source, miss, typed)
        trace.output, trace.typed, trace.output_cut = terminal.text, terminal.typed, terminal.cut
        if recorder:
            recorder.finish([frame for frame, _ in problems.learner_frames(raised or Stop(), self._filename)])
        return trace


def _save(trace: Trace, path: str | PathLike[str]) -> None:
    from loopboard.running import player  # the marker's child process draws nothing, and must start fast

    player.save(trace, path)


def fresh_namespace(given: Mapping[str, object] | None = None) -> dict[str, Any]:
    return {"__name__": "__main__", **copy.deepcopy(dict(given or {}))}


def record(
    source: str,
    given: Mapping[str, object] | None = None,
    typed: Iterable[str] = (),
    *,
    answer: Answerer | None = None,
    budget: int = BUDGET,
    max_steps: int = MOST_STEPS,
) -> Trace:
    """Run code on a deep copy of the given variables, and record each step."""
    if not isinstance(source, str):
        raise UserError("record() takes the code as a string.")
    answer = answer or answer_from(typed.splitlines() if isinstance(typed, str) else typed)
    return Program(source, recording=True).run(fresh_namespace(given), answer, budget, max_steps)
