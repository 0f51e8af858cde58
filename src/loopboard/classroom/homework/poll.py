"""The spread of first answers to a question. It goes on a projector, so nothing in it names anyone."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from loopboard.checking.questions import Choose, FillTable, Question, means
from loopboard.checking.verdict import PASSED
from loopboard.classroom.homework.answers_given import answer_in, verdict_on
from loopboard.classroom.homework.results import Result

_MOST_SHOWN = 4  # of boards or tables
_NUMBERS = re.compile(r"[-\d.,\s\[\]()]{0,20}|True|False|None")


class Share(NamedTuple):
    answer: Any
    learners: int
    is_right: bool


class Poll(NamedTuple):
    question: Question
    shares: list[Share]
    others: int  # answers that were too rare to show
    total: int
    wrong: int
    last_at: str  # when somebody was last here


def poll_of(question: Question, results: Sequence[Result]) -> Poll:
    stored = Counter(first for result in results if (first := _first_answer(result, question.name)))
    counts: Counter[Any] = Counter()
    right: set[Any] = set()
    for text, count in stored.items():
        if verdict := verdict_on(question, text):
            counts[answer := _as_shown(question, answer_in(question, text))] += count
            right |= {answer} if verdict.status == PASSED else set()
    if isinstance(question, Choose):  # in the learners' own order, which gives nothing away
        shown, right = question.choices(), {question.right_answer()}
    else:
        shown = sorted(counts, key=lambda answer: (-counts[answer], answer))[:_MOST_SHOWN]
    shares = [Share(answer, counts[answer], answer in right) for answer in shown]
    others = counts.total() - sum(share.learners for share in shares)
    wrong = sum(count for answer, count in counts.items() if answer not in right)
    last_at = max((r.place.at for r in results if r.place.exercise == question.name), default="")
    return Poll(question, shares, others, counts.total(), wrong, last_at)


def _first_answer(result: Result, name: str) -> str:
    return next((work.exercises[name].first_answer for work in result.works if name in work.exercises), "")


def _as_shown(question: Question, answer: Any) -> Any:
    if not isinstance(question, FillTable):
        return answer if isinstance(answer, str) else tuple(answer)
    right = question.right_answer()
    values = sorted({value for row in right for value in row})
    return tuple(
        tuple(_box(typed, [value, *values]) for typed, value in zip(typed_row, row, strict=True))
        for typed_row, row in zip(answer, right, strict=True)
    )


def _box(typed: str, values: list[str]) -> str:
    """A learner may type anything in a box, so only numbers and the table's own values are shown."""
    try:
        known = next((value for value in values if typed.strip() and means(typed, value)), None)
    except (RecursionError, MemoryError):
        known = None
    return known or (typed.strip() if _NUMBERS.fullmatch(typed.strip()) else "…")
