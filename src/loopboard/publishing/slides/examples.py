"""One case of an exercise to draw on its slide: what is given, and what should come of it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from loopboard.checking import evidence
from loopboard.checking.attempt import Answer
from loopboard.checking.cases import Case, is_grid
from loopboard.checking.exercise import Exercise
from loopboard.checking.run import MISSING
from loopboard.checking.verdict import Picture

_SQUARES = 9  # enough to show the idea, and few enough to be read from the back
_MOST_ROWS = 5
_LOOKED_AT, _TRIED = 300, 12  # cases


class Example(NamedTuple):
    sentence: str
    pictures: Sequence[Picture]


@lru_cache(maxsize=1)  # the slide of its solution asks again
def example_of(exercise: Exercise) -> Example | None:
    cases = exercise.all_cases
    if len(cases) > 1 and not cases[0].given and not cases[0].typed:
        return None  # its answer is up to chance
    found = list(_candidates(exercise))
    if not found:
        return None
    case, expected = min(found, key=lambda each: _dullness(*each))
    pictures = [*evidence.given_pictures(exercise, case, {}), *evidence.expected_pictures(exercise, expected)]
    return Example(evidence.sentence(evidence.setting(case), evidence.goal(exercise, expected)), pictures)


def _candidates(exercise: Exercise) -> Iterator[tuple[Case, Any]]:
    """Cases of a handy size, with their answers. For code to mend, only those that show its bug."""
    cases, model = exercise.all_cases, Answer(exercise, exercise.solution)
    faulty = Answer(exercise, exercise.stub) if exercise.starts_with_a_bug else None
    usual = len(cases) // 3  # the first few are too bare to explain anything
    some = range(0, len(cases), 1 + len(cases) // _LOOKED_AT)
    wanted = 1 if faulty else _TRIED  # a faulty run may take its whole budget
    for case in (cases[at] for at in sorted(some, key=lambda at: (_awkwardness(cases[at]), abs(at - usual)))):
        expected = exercise.expected(case)
        expected = model.run(case).value if expected is NotImplemented else expected
        if expected is not MISSING and not (faulty and faulty.run(case, expected).right):
            yield case, expected
            if not (wanted := wanted - 1):
                return


def _awkwardness(case: Case) -> int:
    lists = [value for value in case.given.values() if type(value) is list]
    sizes = [abs(sum(map(len, each)) - _SQUARES) if is_grid(each) else abs(len(each) - 4) for each in lists]
    is_bare = any(len(_contents(each)) < 2 for each in lists)
    hides_a_swap = any(is_grid(each) and len(each) == len(each[0]) for each in lists)
    numbers = [(name, value) for name, value in case.given.items() if type(value) is int]
    edge_values = sum(value < (0 if name.endswith(("row", "col", "step")) else 2) for name, value in numbers)
    typing = abs(len(case.typed) - 3) if case.typed else 0
    return sum(sizes) + _SQUARES * is_bare + 4 * hides_a_swap + 2 * edge_values + typing


def _contents(value: list[Any]) -> set[str]:
    return {repr(item) for row in (value if is_grid(value) else [value]) for item in row}


def _dullness(case: Case, expected: Any) -> int:
    rows = expected.splitlines() if type(expected) is str else expected
    if type(rows) is list and len(rows) > _MOST_ROWS:
        return len(rows)
    if type(rows) is list and len(rows) == 1:
        return 1  # one line or item shows no loop
    is_unchanged = any(type(value) is list and value == expected for value in case.given.values())
    return int(is_unchanged or (expected is not False and not expected))
