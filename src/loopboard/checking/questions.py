"""Exercises that are answered without typing code. The right answers come from running the code."""

import ast
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from loopboard.checking.cases import is_grid
from loopboard.checking.exercise import Task, tidy
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Verdict
from loopboard.drawing import Cell
from loopboard.errors import UserError
from loopboard.phrases import count_of
from loopboard.running import record
from loopboard.running.replay import visits_by_grid
from loopboard.running.table import trace_table
from loopboard.running.trace import Trace
from loopboard.running.values import describe


@dataclass(eq=False, kw_only=True)
class Question(Task):
    code: str = ""
    given: Mapping[str, Any] = field(default_factory=dict)
    typed: Sequence[str] = ()
    why: str = ""  # said after a right answer

    def __post_init__(self) -> None:
        super().__post_init__()
        self.code = tidy(self.code)

    @cached_property
    def trace(self) -> Trace:
        return record(self.code, self.given, self.typed)

    def prompt(self) -> str:
        raise NotImplementedError

    def right_answer(self) -> Any:
        raise NotImplementedError

    def answer_text(self) -> str:
        return str(self.right_answer())

    def judge(self, answer: Any) -> Verdict:
        raise NotImplementedError

    def _passed(self) -> Verdict:
        return Verdict(PASSED, "Right!", self.why)


@dataclass(eq=False, kw_only=True)
class Choose(Question):
    question: str = ""
    right: str = ""
    wrong: Mapping[str, str] = field(default_factory=dict)  # each wrong choice, and what to say about it

    def prompt(self) -> str:
        return self.question

    def right_answer(self) -> str:
        return self.right

    def choices(self) -> list[str]:
        choices = [self.right_answer(), *self.wrong]
        random.Random(self.name).shuffle(choices)
        return choices

    def judge(self, answer: str) -> Verdict:
        return (
            self._passed()
            if answer == self.right_answer()
            else Verdict(FAILED, "Not that one.", self.wrong[answer])
        )


@dataclass(eq=False, kw_only=True)
class Predict(Choose):
    """What the code prints, or what a variable ends as. For a crash, the answer is the error's name."""

    variable: str = ""

    def prompt(self) -> str:
        asked = f"What is `{self.variable}` at the end?" if self.variable else "What does this code print?"
        return self.question or asked

    def right_answer(self) -> str:
        if error := self.trace.error:
            return error.exception or "It never stops"
        if self.variable:
            return describe(self.trace.variables[self.variable])
        return "\n".join(line.rstrip() for line in self.trace.output.rstrip().splitlines()) or "Nothing"


@dataclass(eq=False, kw_only=True)
class ClickCells(Question):
    """The cells of the one given list, in the order that the code visits them."""

    wrong: Mapping[tuple[Cell, ...], str] = field(default_factory=dict)

    @property
    def board_name(self) -> str:
        return next(name for name, value in self.given.items() if type(value) is list)

    def prompt(self) -> str:
        return f"Click the squares of `{self.board_name}` that this code visits, in order."

    def right_answer(self) -> list[Cell]:
        visits = [visit.access for found in visits_by_grid(self.trace).values() for visit in found]
        return [(a.row or 0, a.col or 0) for a in visits if a.grid == self.board_name]

    def answer_text(self) -> str:
        flat = not is_grid(self.given[self.board_name])
        return ", ".join(str(cell[1] if flat else cell) for cell in self.right_answer())

    def judge(self, answer: list[Cell]) -> Verdict:
        right = self.right_answer()
        if answer == right:
            return self._passed()
        if not answer:
            return Verdict(NOT_ATTEMPTED, self.prompt())
        agreed = next((i for i, (a, b) in enumerate(zip(answer, right, strict=False)) if a != b), None)
        mistake = None
        if answer == [(col, row) for row, col in right]:
            mistake, why = (
                "swapped-row-col",
                "The first index is the row, which counts down; the second counts across.",
            )
        elif sorted(answer) == sorted(right):
            why = "Those are the right squares, in another order. Which number changes first?"
        elif agreed is None:
            mistake = "off-by-one" if abs(len(answer) - len(right)) == 1 else None
            ending = "stops sooner" if len(answer) > len(right) else "goes on further"
            why = f"You start well, but the code {ending}. Work out its very last pass."
        elif answer == right[1:] or answer[1:] == right:
            mistake, why = "off-by-one", "Only the start is wrong. Work out the very first pass."
        elif agreed:
            why = (
                f"You are right for {count_of(agreed, 'square')}, but click "
                f"{agreed + 1} is not where it goes next."
            )
        else:
            why = "It starts somewhere else. Put the first values into the square brackets."
        return Verdict(FAILED, "Not quite.", self.wrong.get(tuple(answer), why), mistake)


@dataclass(eq=False, kw_only=True)
class FillTable(Question):
    """A row for each pass of the loop, holding the variables as that pass ends."""

    columns: Sequence[str]

    def prompt(self) -> str:
        return "Fill in each variable's value at the end of each pass."

    @cached_property
    def _rows(self) -> list[tuple[str, dict[str, str]]]:
        return [(row.label, row.values) for row in trace_table(self.trace)[1]]

    def labels(self) -> list[str]:
        return [label for label, _ in self._rows if label[0].isdigit()]

    def right_answer(self) -> list[list[str]]:
        passes = [values for label, values in self._rows if label[0].isdigit()]
        if not passes or not all(name in values for values in passes for name in self.columns):
            raise UserError(f"The code of {self.name} must loop, and give each column a value on every pass.")
        return [[values[name] for name in self.columns] for values in passes]

    def answer_text(self) -> str:
        rows = [[label, *row] for label, row in zip(self.labels(), self.right_answer(), strict=True)]
        table = [["pass", *self.columns], *rows]
        return "\n".join("".join(text.ljust(12) for text in row).rstrip() for row in table)

    def judge(self, answer: list[list[str]]) -> Verdict:
        right = self.right_answer()
        if not any(text.strip() for row in answer for text in row):
            return Verdict(NOT_ATTEMPTED, self.prompt())
        for r, label in enumerate(self.labels()):
            for c, name in enumerate(self.columns):
                if not answer[r][c].strip():
                    return Verdict(NOT_ATTEMPTED, f"Right so far. Now fill in `{name}` for pass {label}.")
                if not _means(answer[r][c], right[r][c]):
                    return Verdict(
                        FAILED,
                        f"Look again at `{name}` in pass {label}.",
                        self._why(answer[r][c], label, name),
                    )
        return self._passed()

    def _why(self, typed: str, label: str, name: str) -> str:
        at = [row[0] for row in self._rows].index(label)
        before, now, after = (
            self._rows[i][1].get(name) if 0 <= i < len(self._rows) else None for i in (at - 1, at, at + 1)
        )
        if before and _means(typed, before):
            return "That is its value as the pass begins, but this pass changes it."
        if before == now:
            return "Does any line that runs in this pass change it?"
        if after and _means(typed, after):
            return "It gets that value one pass later."
        return (
            f"It was `{before}` before this pass. Follow the lines from there."
            if before
            else "Follow the first pass line by line."
        )


def _means(typed: str, value: str) -> bool:
    """Quotes, spaces and the capital of True are not what a trace table tests."""
    typed = typed.strip()
    if value in ("True", "False"):
        return typed.lower() == value.lower()
    try:
        return typed == ast.literal_eval(value) or describe(ast.literal_eval(typed[:200])) == value
    except (ValueError, SyntaxError, TypeError):
        return typed == value
