"""The declaration of an exercise that is answered with code."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from loopboard.checking.cases import Case, is_grid
from loopboard.drawing import Cell, Mark
from loopboard.errors import UserError
from loopboard.phrases import listed

if TYPE_CHECKING:
    from loopboard.checking.attempt import Attempt, Finding, Run

PRINTED = "<printed>"
MOST_HINTS = 3
Cases = Iterable[Case | Mapping[str, Any]]


def tidy(code: str) -> str:
    """Lets authors indent their triple-quoted code."""
    return textwrap.dedent(code).strip("\n").rstrip()


@dataclass(eq=False)
class Task:
    """Anything that a learner can pass."""

    name: str
    title: str
    _: KW_ONLY
    hints: Sequence[str] = ()
    extra: bool = False  # for fast finishers; a lesson is complete without it

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]+", self.name):
            raise UserError(f"An exercise's name takes letters, digits and hyphens, unlike {self.name!r}.")
        if isinstance(self.hints, str) or len(self.hints) > MOST_HINTS:
            raise UserError(f"The hints of {self.name} must be a list of at most {MOST_HINTS}.")


@dataclass(frozen=True)
class Wrong:
    """A known wrong answer. With `why`, any answer that behaves just like it gets that explanation."""

    mistake: str | None
    code: str
    instead_of: str = ""  # if given, the answer is the solution with `code` in place of this
    why: str = ""
    _results: str = ""  # in a copy without solutions: what the code gave, in place of the code

    def source(self, solution: str) -> str:
        return solution.replace(self.instead_of, self.code) if self.instead_of else tidy(self.code)


@dataclass(eq=False, kw_only=True)
class Exercise(Task):
    """A game's own exercises override the methods below the dataclass's fields."""

    cases: Cases | Callable[[], Cases] = ({},)  # smallest first
    result: str | tuple[str, ...] = ""
    function: str = ""
    solution: str
    stub: str = ""
    wrong: Sequence[Wrong] = ()
    any_order: bool = False
    plays: str = ""
    _results: str = ""  # in a copy without solutions: what the solution gave for each case

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.result and not self.function:
            raise UserError(f"{self.name} needs result= or function=.")
        self.solution, self.stub = tidy(self.solution), tidy(self.stub)

    @cached_property
    def all_cases(self) -> list[Case]:
        cases = self.cases() if callable(self.cases) else self.cases
        found = [case if isinstance(case, Case) else Case(case) for case in cases]
        if not found:
            raise UserError(f"{self.name} has no cases.")
        return found

    @property
    def given_names(self) -> list[str]:
        return list(self.all_cases[0].given)

    @property
    def result_names(self) -> tuple[str, ...]:
        """With `function`, a result names the argument that the function should change."""
        if self.result == PRINTED or not self.result:
            return ()
        return (self.result,) if isinstance(self.result, str) else self.result

    @property
    def starting_code(self) -> str:
        return self.stub or "# Write your code here."

    def contract(self) -> str:
        """What the code gets and what it must leave."""
        goal = "print its answer" if self.result == PRINTED else "return its answer"
        if self.result_names:
            verb = "change" if set(self.result_names) <= set(self.given_names) else "set"
            goal = f"{verb} {listed([f'`{name}`' for name in self.result_names])}"
        if self.function:
            return f"`{self.function}({', '.join(self.given_names)})` should {goal}."
        given = listed([f"`{name}`" for name in self.given_names])
        return f"Your code is given {given}, and should {goal}." if given else f"Your code should {goal}."

    def expected(self, case: Case) -> Any:
        """NotImplemented stands for whatever the solution gives."""
        return NotImplemented

    def accepts(self, value: Any, expected: Any) -> bool:
        if self.result == PRINTED:
            value, expected = _words(value), _words(expected)
        if not self.any_order or type(value) is not list or len(value) != len(expected):
            return same(value, expected)
        remaining = list(expected)
        for item in value:
            match = next(
                (i for i, wanted in enumerate(remaining) if same(_listed(item), _listed(wanted))), None
            )
            if match is None:
                return False
            del remaining[match]
        return True

    def headline(self, run: Run) -> str:
        """The first sentence about a wrong answer, where the general one won't do."""
        return ""

    def marks(self, case: Case) -> Mapping[Cell, Mark]:
        """The squares of the given board that decide this case."""
        return {}

    def diagnose(self, attempt: Attempt) -> Finding | None:
        """Tried when no general cause fits."""
        return None

    def complaint(self, runs: Sequence[Run]) -> str:
        """What is wrong with the answers taken together, though each is right by itself."""
        return ""


@dataclass(eq=False, kw_only=True)
class FixTheBug(Exercise):
    """The learner starts from the first wrong answer."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self._results:
            return
        if not self.wrong:
            raise UserError(f"{self.name} needs wrong=, whose first entry is the code to mend.")
        self.stub = self.wrong[0].source(self.solution)


class OrderLines(Exercise):
    """The learner puts the solution's lines in order. Any order that works passes."""


def same(value: Any, expected: Any) -> bool:
    """Stricter than == about types, and it never runs the learner's own __eq__."""
    if isinstance(expected, bool):
        return type(value).__name__ in ("bool", "bool_", "int") and bool(value == expected)
    if isinstance(expected, list | tuple):
        kinds = (list,) if isinstance(expected, list) else (list, tuple)
        if type(value) not in kinds or len(value) != len(expected):
            return False
        shares_rows = is_grid(value) and len(set(map(id, value))) < len(value)
        return not shares_rows and all(map(same, value, expected))
    kinds = (int, float) if type(expected) is float else (type(expected),)  # type: ignore[assignment]
    return type(value) in kinds and bool(value == expected)


def _words(printed: str) -> list[tuple[str, ...]]:
    """Spaces at the ends of lines, and empty lines at the end, can't be seen; so they don't count."""
    return [tuple(line.split()) for line in printed.rstrip().splitlines()]


def _listed(item: Any) -> Any:
    """A square or a move may be written as a tuple just as well."""
    return list(item) if type(item) is tuple else item
