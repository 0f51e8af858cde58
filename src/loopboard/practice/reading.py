"""Problems in reading a drill's code: predict, click the cells, fill the table.

The example is always one on which the slip changes the answer. That is how a problem shows its point.
"""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from loopboard.checking.cases import Case, is_grid
from loopboard.checking.exercise import PRINTED
from loopboard.checking.questions import ClickCells, FillTable, Question
from loopboard.errors import UserError
from loopboard.practice.drill import Drill
from loopboard.practice.questions import (
    ClickPrinted,
    ClickWhereTrue,
    FillPasses,
    FillResults,
    PredictEnding,
    ending,
    run,
)
from loopboard.practice.slips import Slip
from loopboard.wording import Message

_EXAMPLES_TRIED = 40
_EXAMPLES_RECORDED = 6  # a recorded run takes far longer
_MOST_STEPS = {1: 30, 2: 50, 3: 75}  # for the learner to follow, by level
_MOST_CLICKS = {1: 7, 2: 9, 3: 12}
_MOST_PASSES = 7
_WRONG_CHOICES = 3
_RUNS_IN_A_TABLE = 4


@dataclass
class Reading:
    drill: Drill
    slip: Slip
    with_slip: bool  # the code on show has the slip in it
    level: int
    name: str
    dice: Random

    def __post_init__(self) -> None:
        self._last_line, self._variable = _last_line(self.drill)
        right, slipped = self.drill.code + self._last_line, self._slipped(self.slip)
        self._code, self._other = (slipped, right) if self.with_slip else (right, slipped)

    def predict(self) -> Question | None:
        for case in self._examples():
            answer, other = (self._ending(code, case) for code in (self._code, self._other))
            if answer is None or other in (None, answer):
                continue
            question = PredictEnding(
                self.name, self.drill.title, **self._setting(case), variable=self._variable
            )
            if not self._is_followable(question):
                continue
            wrong: dict[str, str] = {}
            mistakes = {}
            for code, slip, why in self._variants():
                if (choice := self._ending(code, case)) not in (None, answer, *wrong):
                    wrong[str(choice)], mistakes[str(choice)] = str(why), slip.mistake
            for choice in self._other_endings(case, answer):
                if choice != answer and len(wrong) < _WRONG_CHOICES:
                    wrong.setdefault(choice, str(Message("practice.follow-it")))
            question.wrong, question.mistakes = wrong, mistakes
            return question
        return None

    def click(self) -> Question | None:
        if self.drill.click == "true":
            return self._click_where_true()
        kind = ClickPrinted if self.drill.click == "printed" else ClickCells
        for case in self._short_examples(_MOST_CLICKS[self.level] + 4) if self.drill.click else ():
            question = kind(self.name, self.drill.title, **self._setting(case))
            answer = question.right_answer()
            is_drawn = all(0 <= r < len(question.rows) and 0 <= c < len(question.rows[r]) for r, c in answer)
            if not is_drawn or not 3 <= len(answer) <= _MOST_CLICKS[self.level]:
                continue
            other = kind(self.name, "", code=self._other, given=case.given, typed=case.typed)
            if other.trace.error or other.right_answer() != answer:
                if not other.trace.error:
                    clicks = tuple(other.right_answer())
                    question.wrong = {clicks: str(next(self._variants())[2])}
                return question
        return None

    def table(self) -> Question | None:
        if not self.drill.columns:
            return self._table_of_results()
        for case in self._short_examples(_MOST_PASSES + 4):
            question, other = (
                FillPasses(
                    self.name, self.drill.title, **self._setting(case, code), columns=self.drill.columns
                )
                for code in (self._code, self._other)
            )
            rows = _rows_of(question)
            if 3 <= len(rows) <= _MOST_PASSES and (other.trace.error or _rows_of(other) != rows):
                return question
        return None

    def _click_where_true(self) -> Question | None:
        for fixed, starts in self._groups(["row", "col"]):
            size = 1 + max(start["row"] for start in starts), 1 + max(start["col"] for start in starts)
            if not 9 <= size[0] * size[1] <= 25:
                continue
            question, other = (
                ClickWhereTrue(
                    self.name,
                    self.drill.title,
                    **self._setting(Case(fixed), code),
                    variable=self._variable,
                    size=size,
                )
                for code in (self._code, self._other)
            )
            is_mixed = set(question.endings.values()) == {"True", "False"}
            if (
                is_mixed
                and len(question.right_answer()) <= 12
                and other.right_answer() != question.right_answer()
            ):
                return question
        return None

    def _table_of_results(self) -> Question | None:
        first = self.drill.all_cases[0]
        names = [name for name, value in first.given.items() if type(value) is not list]
        if not names or first.typed or not self._variable:
            return None
        for fixed, starts in self._groups(names):
            found = []
            for start in starts[:_EXAMPLES_TRIED]:
                trace = run(self._code, fixed | start)
                answer, other = ending(trace, self._variable), self._ending(self._other, Case(fixed | start))
                if not trace.error and answer and len(answer) <= 12:
                    found.append((start, answer, other not in (None, answer)))
            telling = next((row for row in found if row[2]), None)
            unlike = next((row for row in found if telling and row[1] != telling[1]), None)
            if telling and unlike and len(found) >= _RUNS_IN_A_TABLE:
                rows = [telling, unlike, *(row for row in found if row not in (telling, unlike))]
                chosen = self.dice.sample([row[0] for row in rows[:_RUNS_IN_A_TABLE]], _RUNS_IN_A_TABLE)
                setting = self._setting(Case(fixed))
                return FillResults(
                    self.name, self.drill.title, **setting, columns=[self._variable], starts=chosen
                )
        return None

    def _examples(self) -> list[Case]:
        """In a random order, without those too small to be worth reading."""
        cases = self.drill.all_cases
        fit = [case for case in cases if all(map(_is_worth_reading, case.given.values()))] or cases
        return self.dice.sample(fit, min(len(fit), _EXAMPLES_TRIED))

    def _short_examples(self, most_passes: int) -> Iterator[Case]:
        """On which the code is soon over, and the slip changes how it ends."""

        def fits(case: Case) -> bool:
            trace = run(self._code, case.given, case.typed, most_passes)
            return not trace.error and self._ending(self._other, case) not in (
                None,
                ending(trace, self._variable),
            )

        return itertools.islice(filter(fits, self._examples()), _EXAMPLES_RECORDED)

    def _groups(self, varying: list[str]) -> Iterator[tuple[dict[str, Any], list[dict[str, Any]]]]:
        """Cases that differ only in these variables: what they share, and what each has of its own."""
        seen = []
        for example in self._examples():
            fixed = {name: value for name, value in example.given.items() if name not in varying}
            if fixed not in seen:
                seen.append(fixed)
                alike = [c.given for c in self.drill.all_cases if all(c.given[n] == fixed[n] for n in fixed)]
                starts = list(
                    {repr(given): {name: given[name] for name in varying} for given in alike}.values()
                )
                yield fixed, self.dice.sample(starts, len(starts))

    def _setting(self, case: Case, code: str = "") -> Mapping[str, Any]:
        setting = {"code": code or self._code, "given": case.given, "typed": case.typed}
        if self.with_slip:
            setting["warning"] = str(Message("practice.has-a-slip"))
            setting["why"] = str(Message("practice.the-slip", change=self.slip.change_in(self.drill.code)))
        return setting | {"hints": [str(Message("practice.hint-reading"))]}

    def _slipped(self, slip: Slip) -> str:
        return slip.made_in(self.drill.code) + self._last_line

    def _ending(self, code: str, case: Case) -> str | None:
        return ending(run(code, case.given, case.typed), self._variable)

    def _is_followable(self, question: Question) -> bool:
        return len(question.trace.steps) <= _MOST_STEPS[self.level]

    def _variants(self) -> Iterator[tuple[str, Slip, Message]]:
        """Code that the one on show may be mistaken for. The first is the problem's own point."""
        if self.with_slip:
            yield self._other, self.slip, Message("practice.meant-to")
            return
        for slip in [self.slip, *self.drill.slips][: _WRONG_CHOICES + 1]:
            change = slip.change_in(self.drill.code)
            yield self._slipped(slip), slip, Message("practice.other-code", change=change)

    def _other_endings(self, case: Case, answer: str) -> Iterator[str]:
        """Plausible fillers: what the slips give, a number that is one out, what other examples give."""
        yield from filter(None, (self._ending(self._slipped(slip), case) for slip in self.drill.slips))
        if answer.isdecimal():
            yield from map(str, self.dice.sample([int(answer) + 1, abs(int(answer) - 1)], 2))
        alike = [other for other in self._examples() if _shape(other) == _shape(case)]
        yield from filter(None, (self._ending(self._code, other) for other in alike[:12]))


def _last_line(drill: Drill) -> tuple[str, str]:
    """What to add to the code, and the variable to ask for. With none, the question is what it prints."""
    code, result = "", drill.result
    if drill.function:
        call = f"{drill.function}({', '.join(drill.all_cases[0].given)})"
        code += f"\n\n{call}" if result else f"\n\nanswer = {call}"
        result = result or "answer"
    if isinstance(result, tuple):
        return f"{code}\nprint({', '.join(result)})", ""
    return code, "" if result == PRINTED else result


def _rows_of(question: FillTable) -> list[list[str]]:
    try:
        return question.right_answer()
    except UserError:  # its loop makes no pass
        return []


def _is_worth_reading(value: Any) -> bool:
    if is_grid(value):
        return len(value) > 1 and len(value) * len(value[0]) >= 6
    return type(value) is not list or len(value) >= 4


def _shape(case: Case) -> list[Any]:
    lists = [value for value in case.given.values() if type(value) is list]
    return [(len(value), len(value[0])) if is_grid(value) else len(value) for value in lists]
