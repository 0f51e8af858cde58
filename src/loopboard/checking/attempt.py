"""One answer, run on an exercise's cases."""

import ast
import random
import time
from collections.abc import Callable, Mapping, Sequence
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
from loopboard.running.trace import Problem, Step, Trace
from loopboard.tutor.source import parse

CASE_BUDGET = 400_000
SECONDS = 5  # of processor time, for all the cases together
RECORDED_BUDGET = 20_000
_ENDLESS_BUDGET = 500  # to record a run that is known not to end
TRIAL_BUDGET = 10_000  # for an experiment on the answer
_MOST_PRINTED = 5_000
T = TypeVar("T")


class Answer:
    """Code that is ready to run on any case of an exercise."""

    def __init__(self, exercise: Exercise, source: str, recording: bool = False) -> None:
        self.exercise = exercise
        self._random = "random" in source
        self.program = Program(source, recording)

    def trace(self, case: Case, budget: int = CASE_BUDGET) -> Trace:
        return self._execute(case, _copies(case), [], budget)

    def run(self, case: Case, expected: Any = MISSING, budget: int = CASE_BUDGET) -> Run:
        exercise, copies = self.exercise, _copies(case)
        returned: list[Any] = []
        trace = self._execute(case, copies, returned, budget)
        printed = trace.output[:_MOST_PRINTED]
        value = result_of(exercise, copies if exercise.function else trace.variables, returned, printed)
        altered, rebound = {}, []
        for name, original in case.given.items():
            copy = copies[name]
            if name not in exercise.result_names:
                if copy is not original and not unchanged(copy, original):
                    altered[name] = copy
                now = trace.variables.get(name)
                if not exercise.function and now is not copy and not same(now, original):
                    rebound.append(name)
        usable = not trace.error and not altered and value is not MISSING and expected is not MISSING
        right = usable and exercise.accepts(value, expected) and len(trace.typed) == len(case.typed)
        run = Run(case, expected, value, trace.error, printed, len(trace.typed), altered, rebound, right)
        if value is MISSING and not exercise.function:
            run.unset = [name for name in exercise.result_names if name not in trace.variables]
        run.screen = with_typed(trace.output, trace.typed)[-_MOST_PRINTED:] if trace.typed else printed
        return run

    def _execute(self, case: Case, copies: dict[str, Any], returned: list[Any], budget: int) -> Trace:
        function = self.exercise.function
        # A function must work from its parameters, so the given values aren't variables then.
        names: dict[str, Any] = {"__name__": "__main__", **({} if function else copies)}

        def call(guarded: Callable[[Any], Any]) -> None:
            returned.append(guarded(names[function])(*copies.values()))

        state = random.getstate() if self._random else None
        if state:  # so that a case gives the same again in the stepper
            cases = self.exercise.all_cases
            random.seed(cases.index(case) if case in cases else None)
        try:
            trace = self.program.run(names, answer_from(case.typed), budget, then=call if function else None)
        finally:
            if state:
                random.setstate(state)
        error = trace.error
        if error and error.kind == "interrupted":
            raise KeyboardInterrupt
        if function and error and error.kind == "crash" and error.line is None:
            facts = {
                "contract": self.exercise.contract(),
                "function": function,
                "is_defined": function in names,
            }
            trace.error = Problem("crash", None, "uncallable", facts, error.exception)
        return trace


def _copies(case: Case) -> dict[str, Any]:
    return {name: fresh(value) for name, value in case.given.items()}


def result_of(exercise: Exercise, variables: Mapping[str, Any], returned: list[Any], printed: str) -> Any:
    if exercise.result == PRINTED:
        return printed
    values = [variables.get(name) for name in exercise.result_names] or returned or [None]
    if any(value is None or value is ... for value in values):
        return MISSING
    return values[0] if len(values) == 1 else tuple(values)


def unchanged(copy: object, original: object) -> bool:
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
    values = [run.value for run in runs]
    if len(exercise.result_names) > 1:
        return list(zip(*map(_as_amounts, zip(*values, strict=True)), strict=True))
    return _as_amounts(values)


def _as_amounts(results: Sequence[Any]) -> list[Any]:
    """If a fare is 1.5 in one case and 0 in another, then 0.0 is right too."""
    is_an_amount = any(type(result) is float for result in results)
    return [float(r) if is_an_amount and type(r) is int and abs(r) < 2**53 else r for r in results]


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
            if self.too_slow or _never_ends(run):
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
            budget = _ENDLESS_BUDGET if _never_ends(run) else RECORDED_BUDGET
            self._recordings[run.case] = self._recorder.trace(run.case, budget)
        return self._recordings[run.case]

    def reads(self, run: Run, name: str) -> list[Action]:
        """Each look at a cell of this given list."""
        their_name = self.learners_name(name)
        return [
            touching(step.line, "read", access._replace(grid=name))
            for step in self.trace(run).steps
            for access in step.reads
            if access.grid == their_name
        ]

    def learners_name(self, given: str) -> str:
        """What their function calls this argument."""
        for node in parse(self.source).body if self.exercise.function else ():
            if isinstance(node, ast.FunctionDef) and node.name == self.exercise.function:
                names = [argument.arg for argument in node.args.args]
                return dict(zip(self.exercise.given_names, names, strict=False)).get(given, given)
        return given

    def line_that_set(self, run: Run) -> int | None:
        """The last line to set or change the result. Where that only stores a call's value, its `return`."""
        wanted = {self.learners_name(name) for name in self.exercise.result_names}
        steps = [step for step in self.trace(run).steps if step.site]
        if not wanted:
            return steps[-1].line if steps and _returns(steps[-1]) else None
        for before, step in reversed(list(zip([None, *steps], steps, strict=False))):
            if step.site and wanted & {*step.site.targets, *(access.grid for access in step.writes)}:
                is_a_call = isinstance(getattr(step.site.node, "value", None), ast.Call)
                return before.line if before and is_a_call and _returns(before) else step.line
        return None

    def replay(self, run: Run) -> Replay:
        return Replay(self.trace(run))


def _never_ends(run: Run) -> bool:
    return bool(run.error and (run.error.kind == "endless" or run.error.exception == "RecursionError"))


def _returns(step: Step) -> bool:
    return step.site is not None and isinstance(step.site.node, ast.Return)


def spread(items: Sequence[T], count: int) -> list[T]:
    """The first, and others at even steps."""
    return list(items) if len(items) <= count else [items[i * len(items) // count] for i in range(count)]
