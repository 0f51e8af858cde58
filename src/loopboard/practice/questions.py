"""Questions that let every topic be clicked and tabled, even one whose code has no list or no loop."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from loopboard.checking.cases import is_grid
from loopboard.checking.questions import ClickCells, FillTable, Predict, means
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, Picture, Verdict
from loopboard.drawing import Cell
from loopboard.running import record
from loopboard.running.runner import Program, fresh_namespace
from loopboard.running.terminal import answer_from
from loopboard.running.trace import Trace
from loopboard.running.values import describe
from loopboard.wording import Message

BUDGET = 300  # loop passes and calls: far more than anyone would follow by hand
_compiled = lru_cache(maxsize=32)(Program)


def run(code: str, given: Mapping[str, Any], typed: Sequence[str] = (), budget: int = BUDGET) -> Trace:
    return _compiled(code).run(fresh_namespace(given), answer_from(typed), budget)


def ending(trace: Trace, variable: str) -> str | None:
    """The variable's last value, or else what was printed. None if no one can tell how the run ends."""
    if error := trace.error:
        is_a_crash = error.kind == "crash" and error.exception != "RecursionError"
        return str(Message("practice.crashes", error=error.exception)) if is_a_crash else None
    if not variable:
        return "\n".join(line.rstrip() for line in trace.output.rstrip().splitlines()) or "Nothing"
    if variable not in trace.variables:
        return None
    value: Any = trace.variables[variable]
    return "[" + ",\n ".join(map(describe, value)) + "]" if is_grid(value) else describe(value)


@dataclass(eq=False, kw_only=True)
class PredictEnding(Predict):
    """A board is written a row to a line."""

    mistakes: Mapping[str, str | None] = field(default_factory=dict)  # that each wrong choice may show

    def judge(self, answer: str) -> Verdict:
        return replace(super().judge(answer), mistake=self.mistakes.get(answer))

    def right_answer(self) -> str:
        return ending(self.trace, self.variable) or ""


@dataclass(eq=False, kw_only=True)
class ClickPrinted(ClickCells):
    """The code prints a row and a column on each line, for a board of `n` by `n`."""

    @property
    def rows(self) -> list[list[Any]]:
        return [["*"] * self.given["n"] for _ in range(self.given["n"])]

    @property
    def is_flat(self) -> bool:
        return False

    @property
    def board_name(self) -> str:
        return ""

    def prompt(self) -> str:
        return str(Message("practice.click-printed"))

    def paper_prompt(self) -> str:
        return str(Message("practice.number-printed"))

    def _visits(self) -> list[Cell]:
        pairs = [line.split() for line in self.trace.output.splitlines()]
        return [(int(row), int(col)) for row, col in pairs]


@dataclass(eq=False, kw_only=True)
class ClickWhereTrue(ClickCells):
    """The code is run for each `row` and `col` of a board."""

    variable: str
    size: tuple[int, int]

    in_order = False

    @property
    def is_flat(self) -> bool:
        return False

    @property
    def board_name(self) -> str:
        return next((name for name, value in self.given.items() if is_grid(value)), "")

    @property
    def rows(self) -> list[list[Any]]:
        return self.given.get(self.board_name) or [["*"] * self.size[1] for _ in range(self.size[0])]

    @cached_property
    def endings(self) -> dict[Cell, str | None]:
        cells = [(row, col) for row in range(self.size[0]) for col in range(self.size[1])]
        return {cell: ending(run(self.code, self._given_at(cell)), self.variable) for cell in cells}

    @cached_property
    def trace(self) -> Trace:
        return record(self.code, self._given_at((0, 0)))

    def _given_at(self, cell: Cell) -> dict[str, Any]:
        return {**self.given, "row": cell[0], "col": cell[1]}

    def trace_for(self, answer: list[Cell]) -> Trace:
        return record(self.code, self._given_at((self._disputed(answer) or self.right_answer())[0]))

    def _disputed(self, answer: list[Cell]) -> list[Cell]:
        return sorted(set(answer) ^ set(self.right_answer()))

    def prompt(self) -> str:
        return str(Message("practice.where-true", verb="Click", variable=self.variable))

    def paper_prompt(self) -> str:
        return str(Message("practice.where-true", verb="Tick", variable=self.variable))

    def right_answer(self) -> list[Cell]:
        return [cell for cell, value in self.endings.items() if value == "True"]

    def numbered_board(self, visits: Sequence[Cell]) -> Picture:
        rows = [["✓" if (r, c) in visits else "" for c in range(self.size[1])] for r in range(self.size[0])]
        return Picture("", rows)

    def judge(self, answer: list[Cell]) -> Verdict:
        if not answer:
            return Verdict(NOT_ATTEMPTED, self.prompt())
        if not (disputed := self._disputed(answer)):
            return self._passed()
        why = Message("practice.try-square", cell=disputed[0], clicked=disputed[0] in answer)
        return Verdict(FAILED, "Not quite.", str(why))


class FillPasses(FillTable):
    """Nested passes are explained, and get no spare rows on paper."""

    @property
    def _is_nested(self) -> bool:
        return any("." in label for label in self.labels())

    def prompt(self) -> str:
        return (
            f"{super().prompt()} {Message('practice.inner-passes')}" if self._is_nested else super().prompt()
        )

    def paper_prompt(self) -> str:
        return self.prompt() if self._is_nested else super().paper_prompt()

    def blank_rows(self) -> list[list[str]]:
        return super().blank_rows()[: len(self.labels()) if self._is_nested else None]


@dataclass(eq=False, kw_only=True)
class FillResults(FillTable):
    """A row for each run of the code, with other values given. Its one column is the result."""

    starts: Sequence[Mapping[str, Any]]

    @cached_property
    def trace(self) -> Trace:
        return record(self.code, {**self.given, **self.starts[0]})

    def trace_for(self, answer: list[list[str]]) -> Trace:
        return record(self.code, {**self.given, **self.starts[self._first_wrong(answer) or 0]})

    def prompt(self) -> str:
        return str(Message("practice.fill-results", variable=self.columns[0]))

    def paper_prompt(self) -> str:
        return self.prompt()

    def heading(self) -> str:
        return "given"

    def labels(self) -> list[str]:
        return [", ".join(f"{name} = {describe(value)}" for name, value in s.items()) for s in self.starts]

    def field_name(self, column: str, label: str) -> str:
        return f"{column} for {label}"

    def right_answer(self) -> list[list[str]]:
        traces = [run(self.code, {**self.given, **start}) for start in self.starts]
        return [["" if trace.error else ending(trace, self.columns[0]) or ""] for trace in traces]

    def blank_rows(self) -> list[list[str]]:
        return [[label, ""] for label in self.labels()]

    def _first_wrong(self, answer: list[list[str]]) -> int | None:
        pairs = enumerate(zip(answer, self.right_answer(), strict=True))
        return next((place for place, ([typed], [right]) in pairs if not means(typed, right)), None)

    def judge(self, answer: list[list[str]]) -> Verdict:
        place = self._first_wrong(answer)
        if place is None:
            return self._passed()
        start = [f"{name} = {describe(value)}" for name, value in self.starts[place].items()]
        if not answer[place][0].strip():
            return Verdict(NOT_ATTEMPTED, str(Message("practice.row-left", start=start, is_first=not place)))
        return Verdict(FAILED, "Not quite.", str(Message("practice.row-wrong", start=start)))
