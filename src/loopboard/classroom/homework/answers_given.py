"""Answers to questions, as a progress file stores them. They are data, so judging them runs nothing."""

import json
from typing import Any

from loopboard.checking.questions import Choose, ClickCells, FillTable, Question
from loopboard.checking.verdict import Verdict

_LONGEST = 20_000


def answer_in(question: Question, stored: str) -> Any:
    """None unless it is something that this question's panel could have given."""
    try:
        given: Any = json.loads(stored) if len(stored) < _LONGEST else None
        if isinstance(question, Choose):
            return given if given in question.choices() else None
        if isinstance(question, ClickCells):
            squares = {(r, c): (r, c) for r, row in enumerate(question.rows) for c in range(len(row))}
            return [squares[tuple(cell)] for cell in given] or None
        if isinstance(question, FillTable):
            shape = [[str] * len(question.columns)] * len(question.labels())
            return given if [list(map(type, row)) for row in given] == shape else None
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    return None


def verdict_on(question: Question, stored: str) -> Verdict | None:
    answer = answer_in(question, stored)
    try:
        return None if answer is None else question.judge(answer)
    except (RecursionError, MemoryError):  # Python's parser, on a box full of brackets
        return None
