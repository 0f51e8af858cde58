"""One answer, run on an exercise's cases."""

import ast
import random
import time
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, TypeVar

from loopboard.checking.cases import Case, fresh
from loopboard.checking.exercise import PRINTED, Exercise, same
from loopboard.checking.run import MISSING, Run
from loopboard.errors import UserError
from loopboard.running.recording.actions import Action, touching
from loopboard.running.recording.replay import Replay
from loopboard.running.runner import Program
from loopboard.running.terminal import answer_from, with_typed
from loopboard.running.trace import Trace

CASE_BUDGET = 400_000
SECONDS = 5  # of processor time, for all the cases together
RECORDED_BUDGET = 20_000
TRIAL_BUDGET = 10_000  # for an experiment on the answer
_MOST_PRINTED = 5_000
T = TypeVar("T")


class Answer:
    """Code that is ready to run on any case of an exercise."""

    def __init__(self, exercise: Exercise, source: str, recording: bool = False) -> None:
        self.exercise = exercise
        self._random = "random" in source
        # A function must work from its parameters, so the given values go by other names.
        self.prefix = "given_" if exercise.function else ""
        self._results = [self.prefix + name for name in exercise.result_names] or ["returned"]
        self.program = Program(source, recording)
        if exercise.function and not self.program.problem:
            arguments = ", ".join(self.prefix + name for name in exercise.given_names)
            self.program = Program(
                f"{source.rstrip()}\nreturned = {exercise.function}({arguments})", recording
            )

    def trace(self, case: Case, budget: int = CASE_BUDGET) -> Trace:
        return self._execute(case, self._copies(case), budget)

    def run(self, case: Case, expected: Any = MISSING, budget: int = CASE_BUDGET) -> Run:
        copies = self._copies(case)
        trace = self._execute(case, copies, budget)
        values = [trace.variables.get(name, MISSING) for name in self._results]
        value = MISSING if any(v is MISSING or v is None or v is ... for v in values) else tuple(values)
        if self.exercise.result == PRINTED:
            value = trace.output[:_MOST_PRINTED]
        elif len(values) == 1 and value is not MISSING:
            value = values[0]
        altered, rebound = [], []
        for name, original in case.given.items():
            copy = copies[self.prefix + name]
            if name not in self.exercise.result_names:
                if copy is not original and not _unchanged(copy, original):
                    altered.append(name)
                now = trace.variables.get(name)
                if not self.prefix and now is not copy and not same(now, original):
                    rebound.append(name)
        usable = not trace.error and not altered and value is not MISSING and expected is not MISSING
        right = usable and self.exercise.accepts(value, expected) and len(trace.typed) == len(case.typed)
        printed = trace.output[:_MOST_PRINTED]
        run = Run(case, expected, value, trace.error, printed, len(trace.typed), altered, rebound, right)
        run.screen = with_typed(trace.output, trace.typed)[-_MOST_PRINTED:] if trace.typed else printed
        return run

    def _copies(self, case: Case) -> dict[str, Any]:
        return {self.prefix + name: fresh(value) for name, value in case.given.items()}

    def _execute(self, case: Case, copies: dict[str, Any], budget: int) -> Trace:
        state = random.getstate() if self._random else None
        if state:  # so that a case gives the same again in the stepper
            cases = self.exercise.all_cases
            random.seed(cases.index(case) if case in cases else None)
        try:
            trace = self.program.run({"__name__": "__main__", **copies}, answer_from(case.typed), budget)
        finally:
            if state:
                random.setstate(state)
        if trace.error and trace.error.kind == "interrupted":
            raise KeyboardInterrupt
        return trace


def _unchanged(copy: object, original: object) -> bool:
    try:
        return copy == original
    except Exception:  # the learner put something in it that can't be compared
        return False


@cache
def stored_results(text: str) -> list[Any]:
    return [MISSING if value is None else value for value in ast.literal_eval(text)]


@cache
def expectations(exercise: Exercise) -> list[Any]:
    cases = exercise.all_cases
    if exercise.expected(cases[0]) is not NotImplemented:
        return [exercise.expected(case) for case in cases]
    if exercise.stored_results:
        return stored_results(exercise.stored_results)
    model = Answer(exercise, exercise.solution)
    runs = [model.run(case) for case in cases]
    for run in runs:
        if run.error or run.value is MISSING:
            reason = run.error or "It leaves no result."
            raise UserError(f"The fault is in the exercise {exercise.name}: its own solution fails. {reason}")
    return [run.value for run in runs]


class Attempt:
    def __init__(self, exercise: Exercise, source: str) -> None:
        self.exercise, self.source = exercise, source
        self.answer = Answer(exercise, source)
        self.runs: list[Run] = []
        self.too_slow = False
        self._recordings: dict[Case, Trace] = {}
        wanted = expectations(exercise)
        deadline = time.process_time() + SECONDS
        for case, expected in zip(exercise.all_cases, wanted, strict=True):
            self.runs.append(run := self.answer.run(case, expected))
            self.too_slow = time.process_time() > deadline
            never_ends = run.error and (
                run.error.kind == "endless" or run.error.exception == "RecursionError"
            )
            if self.too_slow or never_ends:
                break
        self.failures = [run for run in self.runs if not run.right]

    @cached_property
    def _recorder(self) -> Answer:
        return Answer(self.exercise, self.source, recording=True)

    @cached_property
    def sample(self) -> list[Run]:
        """Enough runs to test a theory on, with failures first because they refute most theories at once."""
        return spread(self.failures, 25) + spread([run for run in self.runs if run.right], 75)

    @property
    def given_list(self) -> str | None:
        """The name of the first."""
        return next((name for name, value in self.runs[0].case.given.items() if type(value) is list), None)

    def works(self, source: str, runs: Sequence[Run] = ()) -> bool:
        """Is this other code right on the sample, or on these runs' cases?"""
        answer = Answer(self.exercise, source)
        return all(answer.run(run.case, run.expected, TRIAL_BUDGET).right for run in runs or self.sample)

    def trace(self, run: Run) -> Trace:
        if run.case not in self._recordings:
            self._recordings[run.case] = self._recorder.trace(run.case, RECORDED_BUDGET)
        return self._recordings[run.case]

    def reads(self, run: Run, name: str) -> list[Action]:
        """Each look at a cell of this given list."""
        return [
            touching(step.line, "read", access._replace(grid=name))
            for step in self.trace(run).steps
            for access in step.reads
            if access.grid == self.answer.prefix + name
        ]

    def line_that_set(self, run: Run) -> int | None:
        """The last line to set or change the result."""
        wanted = set(self.exercise.result_names)
        for step in reversed(self.trace(run).steps):
            site = step.site
            returns = site and self.exercise.function and type(site.node).__name__ == "Return"
            if site and (returns or wanted & {*site.targets, *(access.grid for access in step.writes)}):
                return step.line
        return None

    def replay(self, run: Run) -> Replay:
        return Replay(self.trace(run))


def spread(items: Sequence[T], count: int) -> list[T]:
    """The first, and others at even steps."""
    return list(items) if len(items) <= count else [items[i * len(items) // count] for i in range(count)]
