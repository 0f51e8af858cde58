"""One case of an exercise to draw on its slide: what is given, and what should come of it."""

from collections.abc import Sequence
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
_LOOKED_AT, _TRIED = 300, 8  # cases


class Example(NamedTuple):
    sentence: str
    pictures: Sequence[Picture]


@lru_cache(maxsize=1)  # the slide of its solution asks again
def example_of(exercise: Exercise) -> Example | None:
    cases = exercise.all_cases
    if len(cases) > 1 and not cases[0].given and not cases[0].typed:
        return None  # its answer is up to chance
    model = Answer(exercise, exercise.solution)
    usual = len(cases) // 3  # the first few are too bare to explain anything
    some = range(0, len(cases), 1 + len(cases) // _LOOKED_AT)
    places = sorted(some, key=lambda at: (_awkwardness(cases[at]), abs(at - usual)))
    found = []
    for case in (cases[at] for at in places[:_TRIED]):
        expected = exercise.expected(case)
        expected = model.run(case).value if expected is NotImplemented else expected
        if expected is not MISSING:
            found.append((_is_dull(case, expected), case, expected))
    if not found:
        return None
    _, case, expected = min(found, key=lambda each: each[0])
    pictures = [*evidence.given_pictures(exercise, case, {}), *evidence.expected_pictures(exercise, expected)]
    return Example(evidence.sentence(evidence.setting(case), evidence.goal(exercise, expected)), pictures)


def _awkwardness(case: Case) -> int:
    lists = [value for value in case.given.values() if type(value) is list]
    sizes = [abs(sum(map(len, each)) - _SQUARES) if is_grid(each) else abs(len(each) - 4) for each in lists]
    is_bare = any(len(_contents(each)) < 2 for each in lists)
    return sum(sizes) + (_SQUARES if is_bare else 0) + (abs(len(case.typed) - 3) if case.typed else 0)


def _contents(value: list[Any]) -> set[str]:
    return {repr(item) for row in (value if is_grid(value) else [value]) for item in row}


def _is_dull(case: Case, expected: Any) -> int:
    rows = expected.splitlines() if type(expected) is str else expected
    if type(rows) is list and len(rows) > _MOST_ROWS:
        return len(rows)
    is_unchanged = any(type(value) is list and value == expected for value in case.given.values())
    return int(is_unchanged or (expected is not False and not expected))
