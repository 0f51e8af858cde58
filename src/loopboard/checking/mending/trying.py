"""Tries edited answers on an exercise's cases, for the tutor's search."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from loopboard.checking.attempt import Answer, Attempt, expectations, result_of, unchanged
from loopboard.checking.cases import Case, fresh
from loopboard.checking.exercise import PRINTED, Exercise
from loopboard.checking.mending.more_cases import more_cases
from loopboard.checking.run import MISSING
from loopboard.running.trial import Trial, TrialRun
from loopboard.tutor.search import Outcome, Suspects

_FAILING, _PASSING = 7, 5  # the cases that every edit is scored on
_LEAST_LIMIT, _MOST_LIMIT = 150, 100_000  # steps in one case
_STEPS_PER_CASE, _STEPS_PER_CHECKED_CASE = 25, 400
_FEW_CASES = 30
_LIBRARY_WEIGHT = 6  # loops inside the rules modules count no steps


class Sample(NamedTuple):
    case: Case
    expected: Any


class Tried(NamedTuple):
    run: TrialRun
    value: Any
    right: bool


def try_case(exercise: Exercise, trial: Trial, sample: Sample, limit: int = _MOST_LIMIT) -> Tried:
    case, returned = sample.case, []
    copies = {name: fresh(value) for name, value in case.given.items()}
    if exercise.function:
        run = trial.run(
            {}, case.typed, limit, lambda names: returned.append(names[exercise.function](*copies.values()))
        )
    else:
        run = trial.run(copies, case.typed, limit)
    if run.error:
        return Tried(run, MISSING, False)
    value = result_of(
        exercise, copies if exercise.function else run.variables, returned, "".join(run.printed)
    )
    right = (
        value is not MISSING and sample.expected is not MISSING and exercise.accepts(value, sample.expected)
    )
    right = right and run.lines_read == len(case.typed)
    for name, copy in copies.items() if right else ():
        right = right and (name in exercise.result_names or unchanged(copy, case.given[name]))
    return Tried(run, value, right)


class Trier:
    """Call it with a source. A few cases come first, and only code that passes those meets the rest."""

    def __init__(self, exercise: Exercise, failing: Sequence[Case]) -> None:
        self._exercise = exercise
        samples = list(map(Sample, exercise.all_cases, expectations(exercise)))
        failed = set(failing)
        wrong = [sample for sample in samples if sample.case in failed]
        right = [sample for sample in samples if sample.case not in failed]
        self._scored = _varied(wrong, _FAILING if right else _FAILING + _PASSING) + _varied(right, _PASSING)
        self._rest = [sample for sample in samples if not any(sample is other for other in self._scored)]
        random.Random(0).shuffle(self._rest)  # neighbours tend to agree
        self._nearnesses: dict[object, float] = {}
        self._limits = _limits_in(exercise)
        self._model = Trial(exercise.solution) if exercise.model_answer() else None
        self._made_up = more_cases(exercise, 40) if self._model and len(samples) < _FEW_CASES else []

    def __call__(self, source: str) -> Outcome:
        try:
            trial = Trial(source)
        except (SyntaxError, ValueError, RecursionError) as error:
            line = getattr(error, "lineno", None) or 0
            return Outcome(False, line / 10_000 - 0.1, ("syntax", line, getattr(error, "msg", "")), 0)
        state = random.getstate() if "random" in source else None
        try:
            if state:
                random.seed(0)
            return self._outcome(source, trial)
        finally:
            if state:
                random.setstate(state)

    def _outcome(self, source: str, trial: Trial) -> Outcome:
        points, steps, failures = 0.0, 0, []
        behaviour: list[object] = []
        for sample in self._scored:
            tried = self._try(trial, sample)
            run = tried.run
            steps += _cost_of(run)
            behaviour.append(tried.right or (run.error, run.error_line, _fingerprint(tried.value)))
            if tried.right:
                points += 1
                continue
            key = sample.case, behaviour[-1]
            if key not in self._nearnesses:
                self._nearnesses[key] = self._nearness(tried, sample)
            points += self._nearnesses[key]
            failures.append(sample)
            is_hopeless = len(failures) == len(behaviour) == 3 and points == 0
            if run.error == "endless" or is_hopeless:
                break
        for place, sample in enumerate([] if failures else self._rest):
            tried = self._try(trial, sample)
            steps += _cost_of(tried.run)
            if not tried.right:
                self._rest.insert(0, self._rest.pop(place))  # it may well refute the next guess too
                behaviour.append(sample.case)
                failures.append(sample)
                break
        passed = not failures and self._really_passes(source)
        if not failures and not passed:
            steps += _STEPS_PER_CHECKED_CASE * len(self._rest)
        luck = passed and not all(self._try(trial, Sample(*sample)).right for sample in self._made_up)
        if "loopboard" in source:
            steps *= _LIBRARY_WEIGHT
        score = points / (len(self._scored) + 0.5)
        return Outcome(
            passed, score, tuple(behaviour), steps, partial(self._suspects, source, failures), luck
        )

    def passes_quickly(self, trial: Trial) -> bool:
        """On the few cases alone."""
        for place, sample in enumerate(self._scored):
            if not self.is_right(trial, sample):
                self._scored.insert(0, self._scored.pop(place))  # it may well refute the next one too
                return False
        return True

    def is_right(self, trial: Trial, sample: Sample) -> bool:
        return self._try(trial, sample).right

    def _really_passes(self, source: str) -> bool:
        """In the checker itself. Where each case stands alone, a few are enough to show that it agrees."""
        if type(self._exercise).complaint is Exercise.complaint and "random" not in source:
            answer = Answer(self._exercise, source)
            return not answer.program.problem and all(answer.run(*sample).right for sample in self._scored)
        attempt = Attempt(self._exercise, source)
        is_whole = len(attempt.runs) == len(self._exercise.all_cases)
        return is_whole and not attempt.failures and not self._exercise.complaint(attempt.runs)

    def _try(self, trial: Trial, sample: Sample) -> Tried:
        if sample.case not in self._limits:
            self._limits[sample.case] = self._limit_for(sample)
        return try_case(self._exercise, trial, sample, self._limits[sample.case])

    def _limit_for(self, sample: Sample) -> int:
        """Room for a much slower approach than the solution's, but no more."""
        size = (
            len(repr(sample.case.given)) // 4
            + sum(v for v in sample.case.given.values() if type(v) is int and 0 < v < 100) ** 2
        )
        taken = try_case(self._exercise, self._model, sample).run.steps if self._model else 0
        return min(_MOST_LIMIT, _LEAST_LIMIT + 8 * (size + taken))

    def _nearness(self, tried: Tried, sample: Sample) -> float:
        value, expected = tried.value, sample.expected
        if tried.run.error:
            return 0.05 if tried.run.error in ("IndexError", "ValueError", "out-of-input") else 0
        if value is MISSING:
            return 0.1
        if self._exercise.result == PRINTED:
            value, expected = value.splitlines(), expected.splitlines()
        return 0.15 + 0.55 * _likeness(value, expected)

    def _suspects(self, source: str, failures: list[Sample]) -> Suspects:
        trial = Trial(source, count_lines=True)
        failing = [self._try(trial, sample).run for sample in failures]
        passing = [self._try(trial, sample).run for sample in self._scored if sample not in failures]
        stopped = frozenset(run.error_line for run in failing if run.error_line)
        return Suspects(_shares(failing), _shares(passing), stopped)

    def cases_passed(self, source: str) -> set[Case]:
        trial, passed, steps = Trial(source), set(), 0
        for sample in self._scored + self._rest:
            tried = self._try(trial, sample)
            steps += tried.run.steps
            if tried.right:
                passed.add(sample.case)
            elif tried.run.error == "endless" or steps > _MOST_LIMIT * 3:
                return set()
        return passed


@cache
def _limits_in(_exercise: Exercise) -> dict[Case, int]:
    """Kept between searches, since each takes a run of the solution."""
    return {}


def _shares(runs: list[TrialRun]) -> dict[int, float]:
    counts = Counter(line for run in runs for line in run.lines or ())
    return {line: count / len(runs) for line, count in counts.items()}


def _cost_of(run: TrialRun) -> int:
    return _STEPS_PER_CASE + run.steps + 2 * len(run.printed)


def _fingerprint(value: Any, depth: int = 2) -> object:
    """It runs none of the learner's code, and copes with a list that holds itself."""
    kind = type(value)
    if kind in (list, tuple) and depth:
        return kind, *[_fingerprint(item, depth - 1) for item in value[:40]]
    return value if kind in (int, str, bool, float) else kind.__name__


def _varied(samples: list[Sample], count: int) -> list[Sample]:
    """Small ones, with every kind of result among them."""
    small = samples[: max(count * 4, len(samples) // 2)]
    yes = [sample for sample in small if sample.expected is True]
    others = [sample for sample in small if sample.expected is not True]
    share = max(count // 2, count - len(others))
    return _scattered(yes, share) + _scattered(others, count - min(share, len(yes)))


def _scattered(samples: list[Sample], count: int) -> list[Sample]:
    """Not at even steps, which can fall in with a pattern in the cases."""
    places = random.Random(0).sample(range(len(samples)), min(count, len(samples)))
    return [samples[place] for place in sorted(places)]


def _likeness(value: Any, expected: Any) -> float:
    """From 0 to 1."""
    if type(value) is not type(expected):
        return 0
    if type(value) is int:
        return 0.3 + 0.7 / (1 + min(abs(value - expected), 1000))
    if type(value) is tuple and len(value) == len(expected):
        return sum(map(_likeness, value, expected)) / max(1, len(value))
    if type(value) is list:
        ours, theirs = (Counter(map(_fingerprint, items[:200])) for items in (expected, value))
        return 0.3 + 1.4 * (ours & theirs).total() / max(1, len(value) + len(expected))
    return 1 if _fingerprint(value) == _fingerprint(expected) else 0.3
