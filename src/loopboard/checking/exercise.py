"""The declaration of an exercise that is answered with code."""

import math
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from loopboard.checking.cases import Case, is_grid
from loopboard.checking.run import Run
from loopboard.checking.task import Checker, Task, tidy
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED
from loopboard.drawing import Cell, Highlight
from loopboard.errors import UserError
from loopboard.phrases import listed

PRINTED = "<printed>"
# What an author may also declare for these mistakes.
BROADER_NAMES: dict[str | None, str | None] = {
    "early-break": "flag-overwritten",
    "early-return": None,
    "not-reset": None,
}
Cases = Iterable[Case | Mapping[str, Any]]


@dataclass(frozen=True)
class Wrong:
    """A known wrong answer. With `why`, any answer that behaves just like it gets that explanation."""

    mistake: str | None
    code: str
    instead_of: str = ""  # if given, the answer is the solution with `code` in place of this
    why: str = ""
    stored_results: str = ""  # in a copy without solutions: what the code gave, in place of the code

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
    stored_results: str = ""  # in a copy without solutions: what the solution gave for each case

    kind = "code"
    answer_language = "python"
    shows_answer_after_pass = True
    starts_with_a_bug: ClassVar[bool] = False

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

    def model_answer(self) -> str:
        return "" if self.stored_results else self.solution

    def solution_lines(self) -> list[str]:
        lines = self.solution.splitlines()
        return [line for line in lines if line.strip() and not line.lstrip().startswith("#")]

    def lines_for_help(self) -> list[str]:
        return self.solution_lines()

    def shuffled_lines(self, check: Checker) -> list[str]:
        """In an order that doesn't work, if there is one."""
        lines, dice = self.solution_lines(), random.Random(self.name)
        for _ in range(10):
            dice.shuffle(lines)
            if check(self, "\n".join(lines)).status != PASSED:
                break
        return lines

    def solution_to_keep(self) -> str:
        """All that a copy of the course without solutions needs of it."""
        return ""

    def faults(self, check: Checker) -> Iterator[str]:
        trials: list[tuple[str, str, str, str | None]] = [
            ("the solution", self.solution, PASSED, None),
            ("the stub", self.starting_code, NOT_ATTEMPTED, None),
        ]
        for number, wrong in enumerate(self.wrong, 1):
            source = wrong.source(self.solution)
            if source == self.stub:
                source += "\npass"  # it counts as not attempted until something about it changes
            trials.append((f"wrong answer {number}", source, FAILED, wrong.mistake))
        for what, source, status, mistake in trials:
            verdict = check(self, source)
            names = (verdict.mistake, BROADER_NAMES.get(verdict.mistake, verdict.mistake))
            if verdict.status != status or mistake not in names:
                yield (
                    f"{what} should give {status} ({mistake}), not {verdict.status} ({verdict.mistake}): "
                    f"{verdict.message}"
                )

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

    def highlights(self, case: Case) -> Mapping[Cell, Highlight]:
        """The squares of the given board that decide this case."""
        return {}

    def complaint(self, runs: Sequence[Run]) -> str:
        """What is wrong with the answers taken together, though each is right by itself."""
        return ""


@dataclass(eq=False, kw_only=True)
class FixTheBug(Exercise):
    """The learner starts from the first wrong answer."""

    starts_with_a_bug = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stored_results:
            return
        if not self.wrong:
            raise UserError(f"{self.name} needs wrong=, whose first entry is the code to mend.")
        self.stub = self.wrong[0].source(self.solution)


class OrderLines(Exercise):
    """The learner puts the solution's lines in order. Any order that works passes."""

    kind = "lines"

    def lines_for_help(self) -> list[str]:
        return []  # the learner has them already

    def solution_to_keep(self) -> str:
        """Its lines, but not their order."""
        return "\n".join(reversed(sorted(self.solution.splitlines(), key=str.strip)))


def same(value: Any, expected: Any) -> bool:
    """Stricter than == about types, and it never runs the learner's own __eq__."""
    if isinstance(expected, bool):
        numpys = getattr(sys.modules.get("numpy"), "bool_", bool)
        return type(value) in (bool, int, numpys) and bool(value == expected)
    if isinstance(expected, list | tuple):
        kinds = (list,) if isinstance(expected, list) else (list, tuple)
        if type(value) not in kinds or len(value) != len(expected):
            return False
        shares_rows = is_grid(value) and len(set(map(id, value))) < len(value)
        return not shares_rows and all(map(same, value, expected))
    if type(expected) is float:  # the order of a sum changes its last digits
        is_a_number = type(value) is float or (type(value) is int and abs(value) < 10**300)
        return is_a_number and math.isclose(value, expected, rel_tol=1e-9, abs_tol=1e-9)
    if type(expected) is dict and type(value) is dict:
        return value.keys() == expected.keys() and all(same(value[key], expected[key]) for key in expected)
    return type(value) is type(expected) and bool(value == expected)


def _words(printed: str) -> list[tuple[str, ...]]:
    """Spaces at the ends of lines, and empty lines at the end, can't be seen; so they don't count."""
    return [tuple(line.split()) for line in printed.rstrip().splitlines()]


def _listed(item: Any) -> Any:
    """A square or a move may be written as a tuple just as well."""
    return list(item) if type(item) is tuple else item
