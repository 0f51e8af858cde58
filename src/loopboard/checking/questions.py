"""Exercises that are answered without typing code. The right answers come from running the code."""

import ast
import itertools
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from loopboard.checking.cases import is_grid
from loopboard.checking.evidence import picture
from loopboard.checking.task import Checker, Task, tidy
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Picture, Verdict
from loopboard.drawing import Cell
from loopboard.errors import UserError
from loopboard.running import record
from loopboard.running.recording.trace_table import TableRow, trace_table
from loopboard.running.recording.visits import visits_by_grid
from loopboard.running.trace import Trace
from loopboard.running.values import describe
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_ROWS_ON_PAPER = 7


@dataclass(eq=False, kw_only=True)
class Question(Task):
    code: str = ""
    given: Mapping[str, Any] = field(default_factory=dict)
    typed: Sequence[str] = ()
    why: str = ""  # said after a right answer
    warning: str = ""  # said above the code

    def __post_init__(self) -> None:
        super().__post_init__()
        self.code = tidy(self.code)

    @cached_property
    def trace(self) -> Trace:
        return record(self.code, self.given, self.typed)

    def trace_for(self, answer: Any) -> Trace:
        """The run to step through, after this answer."""
        return self.trace

    def prompt(self) -> str:
        raise NotImplementedError

    def right_answer(self) -> Any:
        raise NotImplementedError

    def model_answer(self) -> str:
        return str(self.right_answer())

    def answer_remark(self) -> str:
        return self.why

    def judge(self, answer: Any) -> Verdict:
        raise NotImplementedError

    def faults(self, check: Checker) -> Iterator[str]:
        if not self.right_answer():
            yield "it has no right answer"
        yield from self._faults_of_its_kind()

    def _faults_of_its_kind(self) -> Iterator[str]:
        if self.trace.error:
            yield f"its code fails: {self.trace.error}"

    def given_text(self) -> str:
        """What the code starts with, apart from its lists."""
        parts = [
            f"`{name} = {describe(value)}`" for name, value in self.given.items() if type(value) is not list
        ]
        if self.typed:
            parts.append("typed: " + ", then ".join(f"`{line}`" for line in self.typed))
        return ", ".join(parts)

    def given_pictures(self, leave_out: str = "") -> list[Picture]:
        lists = {name: value for name, value in self.given.items() if type(value) is list}
        return [picture(name, value) for name, value in lists.items() if name != leave_out]

    def _passed(self) -> Verdict:
        return Verdict(PASSED, "Right!", self.why)


@dataclass(eq=False, kw_only=True)
class Choose(Question):
    question: str = ""
    right: str = ""
    wrong: Mapping[str, str] = field(default_factory=dict)  # each wrong choice, and what to say about it

    kind = "choices"
    help_ends_in_answer = False  # a wrong choice explains itself

    def prompt(self) -> str:
        return self.question

    def right_answer(self) -> str:
        return self.right

    def choices(self) -> list[str]:
        choices = [self.right_answer(), *self.wrong]
        random.Random(self.name).shuffle(choices)
        return choices

    def judge(self, answer: str) -> Verdict:
        if answer == self.right_answer():
            return self._passed()
        return Verdict(FAILED, "Not that one.", self.wrong[answer])

    def _faults_of_its_kind(self) -> Iterator[str]:
        """Its code may well fail: that can be the answer."""
        if self.right_answer() in self.wrong:
            yield f"{self.right_answer()!r} is listed as wrong, but is right"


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

    kind = "cells"
    in_order: ClassVar[bool] = True

    @property
    def rows(self) -> list[list[Any]]:
        """A flat list is its own only row."""
        board = self.given[self.board_name]
        return [board] if self.is_flat else list(board)

    @property
    def is_flat(self) -> bool:
        return not is_grid(self.given[self.board_name])

    @property
    def is_empty(self) -> bool:
        """Otherwise the route may depend on what it holds, and paper must show that too."""
        return all(cell == "*" for row in self.rows for cell in row)

    @property
    def board_name(self) -> str:
        return next(name for name, value in self.given.items() if type(value) is list)

    def prompt(self) -> str:
        prompt = f"Click the squares of `{self.board_name}` that this code visits, in order."
        if self._visits() == self.right_answer():
            return prompt
        return f"{prompt} If it visits a square several times running, click it once."

    def paper_prompt(self) -> str:
        prompt = f"Number the squares of `{self.board_name}` in the order that this code visits them."
        if self._visits() == self.right_answer():
            return prompt
        return f"{prompt} If it visits a square several times running, number it once."

    def right_answer(self) -> list[Cell]:
        """A second click on a square takes the first one back, so it can't be asked for."""
        return [cell for cell, _ in itertools.groupby(self._visits())]

    def _visits(self) -> list[Cell]:
        visits = [visit.access for found in visits_by_grid(self.trace).values() for visit in found]
        return [(a.row or 0, a.col or 0) for a in visits if a.grid == self.board_name]

    def model_answer(self) -> str:
        return ", ".join(str(cell[1] if self.is_flat else cell) for cell in self.right_answer())

    def numbered_board(self, visits: Sequence[Cell]) -> Picture:
        """Blank, but for these squares' turns."""
        rows = [[turns_at((r, c), visits) for c in range(len(row))] for r, row in enumerate(self.rows)]
        return Picture(self.board_name, rows, flat=self.is_flat)

    def judge(self, answer: list[Cell]) -> Verdict:
        right = self.right_answer()
        if answer == right:
            return self._passed()
        if not answer:
            return Verdict(NOT_ATTEMPTED, self.prompt())
        mistake = _how_clicks_differ(answer, right)
        return Verdict(FAILED, "Not quite.", self.wrong.get(tuple(answer), str(mistake.why)), mistake.id)

    def _faults_of_its_kind(self) -> Iterator[str]:
        yield from super()._faults_of_its_kind()
        if tuple(self.right_answer()) in self.wrong:
            yield f"{self.right_answer()!r} is listed as wrong, but is right"


def turns_at(cell: Cell, visits: Sequence[Cell]) -> str:
    """Such as "2,5", for a square that is visited second and fifth."""
    return ",".join(str(turn) for turn, at in enumerate(visits, 1) if at == cell)


def _how_clicks_differ(answer: list[Cell], right: list[Cell]) -> Mistake:
    agreed = next((i for i, (a, b) in enumerate(zip(answer, right, strict=False)) if a != b), None)
    if answer == [(col, row) for row, col in right]:
        return Mistake("swapped-row-col", Message("clicks.swapped"))
    if sorted(answer) == sorted(right):
        return Mistake(None, Message("clicks.other-order"))
    if agreed is None:
        id = "off-by-one" if abs(len(answer) - len(right)) == 1 else None
        return Mistake(id, Message("clicks.wrong-end", too_many=len(answer) > len(right)))
    if answer == right[1:] or answer[1:] == right:
        return Mistake("off-by-one", Message("clicks.wrong-start"))
    if agreed:
        return Mistake(None, Message("clicks.strays", agreed=agreed))
    return Mistake(None, Message("clicks.elsewhere"))


@dataclass(eq=False, kw_only=True)
class FillTable(Question):
    """A row for each pass of the loop, holding the variables as that pass ends."""

    columns: Sequence[str]

    kind = "trace-table"

    def prompt(self) -> str:
        return "Fill in each variable's value at the end of each pass."

    def paper_prompt(self) -> str:
        return f"{self.prompt()} You may not need every row."

    def heading(self) -> str:
        return "pass"

    def field_name(self, column: str, label: str) -> str:
        return f"{column} in pass {label}"

    @cached_property
    def _rows(self) -> list[TableRow]:
        return trace_table(self.trace)[1]

    def labels(self) -> list[str]:
        return [row.label for row in self._rows if row.is_pass]

    def right_answer(self) -> list[list[str]]:
        passes = [row.values for row in self._rows if row.is_pass]
        if not passes or not all(name in values for values in passes for name in self.columns):
            raise UserError(f"The code of {self.name} must loop, and give each column a value on every pass.")
        return [[values[name] for name in self.columns] for values in passes]

    def filled_rows(self) -> list[list[str]]:
        return [[label, *row] for label, row in zip(self.labels(), self.right_answer(), strict=True)]

    def blank_rows(self) -> list[list[str]]:
        """With spare ones, so that the table's height doesn't tell how many passes there are."""
        labels = self.labels()
        labels += map(str, range(len(labels) + 1, _ROWS_ON_PAPER + 1))
        return [[label] + [""] * len(self.columns) for label in labels]

    def model_answer(self) -> str:
        table = [[self.heading(), *self.columns], *self.filled_rows()]
        width = max(12, *(len(text) + 2 for row in table for text in row[:-1]))
        return "\n".join("".join(text.ljust(width) for text in row).rstrip() for row in table)

    def judge(self, answer: list[list[str]]) -> Verdict:
        right = self.right_answer()
        if not any(text.strip() for row in answer for text in row):
            return Verdict(NOT_ATTEMPTED, self.prompt())
        for r, label in enumerate(self.labels()):
            for c, name in enumerate(self.columns):
                if not answer[r][c].strip():
                    return Verdict(NOT_ATTEMPTED, f"Right so far. Now fill in `{name}` for pass {label}.")
                if not means(answer[r][c], right[r][c]):
                    why = self._why(answer[r][c], r, name)
                    return Verdict(FAILED, f"Look again at `{name}` in pass {label}.", str(why))
        return self._passed()

    def _why(self, typed: str, which: int, name: str) -> Message:
        at = [i for i, row in enumerate(self._rows) if row.is_pass][which]  # two loops share their labels
        values = [None, *(row.values.get(name) for row in self._rows), None]
        before, now, after = values[at : at + 3]
        if before and means(typed, before):
            return Message("trace-table.too-early")
        if before == now:
            return Message("trace-table.unchanged")
        if after and means(typed, after):
            return Message("trace-table.too-late")
        return Message("trace-table.follow", before=before)


def means(typed: str, value: str) -> bool:
    """Quotes, spaces and the capital of True are not what a trace table tests."""
    typed = typed.strip()
    if value in ("True", "False"):
        return typed.lower() == value.lower()
    try:
        return typed == ast.literal_eval(value) or describe(ast.literal_eval(typed[:200])) == value
    except (ValueError, SyntaxError, TypeError):
        return typed == value
