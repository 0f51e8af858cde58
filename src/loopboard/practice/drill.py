"""What a lesson declares: small right programs, each with the slips that beginners make in it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from random import Random
from typing import Any

from loopboard.checking.cases import Case
from loopboard.checking.task import tidy
from loopboard.errors import UserError
from loopboard.practice.slips import Slip

KINDS = PREDICT, CLICK, TABLE, MEND, WRITE = ("predict", "click", "table", "mend", "write")
READING = (PREDICT, CLICK, TABLE)
TOP_LEVEL = 3
_CLICKS = ("", "visited", "printed", "true")


@dataclass
class Drill:
    """One version of a small program. Every kind of problem is made from it."""

    title: str
    task: str  # all that is needed to write the code; empty if it is only for reading
    code: str
    _: KW_ONLY
    slips: Sequence[Slip]
    cases: Iterable[Case | Mapping[str, Any]] = ({},)
    result: str | tuple[str, ...] = ""
    function: str = ""
    hint: str = ""
    columns: Sequence[str] = ()  # of its trace table; without them, the table is of results
    click: str = ""  # the squares that are "visited" or "printed", or for which the result is "true"

    def __post_init__(self) -> None:
        self.code = tidy(self.code)
        if not self.slips or not (self.result or self.function):
            raise UserError(f"The drill “{self.title}” needs slips=, and result= or function=.")
        if self.click not in _CLICKS:
            raise UserError(f"click= takes visited, printed or true, unlike {self.click!r}.")

    @cached_property
    def all_cases(self) -> list[Case]:
        return [case if isinstance(case, Case) else Case(case) for case in self.cases]


Generator = Callable[[Random], Drill]


@dataclass(eq=False)
class Topic:
    name: str
    easy: Sequence[Generator]
    medium: Sequence[Generator] = ()
    hard: Sequence[Generator] = ()
    # Each is (generator, kind), or (generator, kind, mistake) to print the code with that slip in it.
    worksheet: Sequence[tuple[Any, ...]] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9-]+", self.name):
            raise UserError(f"A topic's name takes small letters, digits and hyphens, unlike {self.name!r}.")
        if not self.easy:
            raise UserError(f"The topic {self.name} needs at least one easy generator.")

    def generators(self, up_to: int = TOP_LEVEL) -> list[tuple[int, Generator]]:
        """Each with its level."""
        levels = enumerate([self.easy, self.medium, self.hard][:up_to], 1)
        return [(level, generator) for level, generators in levels for generator in generators]
