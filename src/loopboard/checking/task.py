"""Anything that a learner can pass. Each kind says how it is shown, printed and tested."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

from loopboard.checking.verdict import Verdict
from loopboard.errors import UserError

MOST_HINTS = 3
Checker = Callable[[Any, str], Verdict]  # an exercise and an answer in, a verdict out


@dataclass(eq=False)
class Task:
    name: str
    title: str
    _: KW_ONLY
    hints: Sequence[str] = ()
    extra: bool = False  # for fast finishers; a lesson is complete without it

    # Names its panel in a notebook, its slide, and its template for paper: checking/templates/KIND.html.
    kind: ClassVar[str]
    answer_language: ClassVar[str] = "text"
    help_ends_in_answer: ClassVar[bool] = True
    shows_answer_after_pass: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]+", self.name):
            raise UserError(f"An exercise's name takes letters, digits and hyphens, unlike {self.name!r}.")
        if isinstance(self.hints, str) or len(self.hints) > MOST_HINTS:
            raise UserError(f"The hints of {self.name} must be a list of at most {MOST_HINTS}.")

    def model_answer(self) -> str:
        """Empty in a copy of the course that holds no solutions."""
        raise NotImplementedError

    def answer_remark(self) -> str:
        """What goes under the model answer in a solved notebook."""
        return ""

    def lines_for_help(self) -> list[str]:
        """The model answer's lines, if putting them in order is a stage of help."""
        return []

    def faults(self, check: Checker) -> Iterator[str]:
        """Where it doesn't do what its author declared."""
        return iter(())


def tidy(code: str) -> str:
    """Lets authors indent their triple-quoted code."""
    return textwrap.dedent(code).strip("\n").rstrip()
