"""All that a question's slide may say about the room's answer. The page only looks it up."""

import itertools
from typing import Any

from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import Judgement
from loopboard.checking.questions import ClickCells, FillTable
from loopboard.checking.verdict import PASSED
from loopboard.drawing import Cell
from loopboard.templating import with_code
from loopboard.wording import Message

_MOST_ORDERS = 40


def route_replies(question: ClickCells) -> dict[str, Any]:
    right = question.right_answer()
    swapped = [(col, row) for row, col in right]
    known = [right, swapped, right[1:], right[::-1], sorted(right), *map(list, question.wrong)]
    verdicts = {_key(route): question.judge(route) for route in known if route}
    return {
        "right": [_key([cell]) for cell in right],
        "known": {key: [v.status == PASSED, with_code(v.message)] for key, v in verdicts.items()},
        "strays": [_said("strays", agreed=n, is_all=n == len(right)) for n in range(len(right) + 1)],
        "short": _said("short"),
    }


def _key(route: list[Cell]) -> str:
    return " ".join(f"{row},{col}" for row, col in route)


def table_replies(question: FillTable) -> dict[str, Any]:
    """For each box, the reply to every other value of its column, and under "" to anything else."""
    right = question.right_answer()

    def reply(r: int, c: int, typed: str) -> str:
        answer = [list(row) for row in right]
        answer[r][c] = typed
        return with_code(question.judge(answer).message)

    boxes = [
        {
            "right": value,
            "wrong": {"": reply(r, c, "?")} | {o[c]: reply(r, c, o[c]) for o in right if o[c] != value},
        }
        for r, row in enumerate(right)
        for c, value in enumerate(row)
    ]
    return {"boxes": boxes, "passed": with_code(question.judge(right).message), "short": _said("so-far")}


def order_replies(exercise: Exercise) -> dict[str, Any]:
    """Runs each order that is one swap away from one that works. Of the rest it claims nothing."""
    model = exercise.solution_lines()
    known: dict[str, list[object]] = {}
    waiting = [model]
    while waiting and len(known) < _MOST_ORDERS:
        lines = waiting.pop(0)
        if (source := "\n".join(lines)) in known:
            continue
        verdict = Judgement(exercise, source).verdict
        known[source] = [verdict.status == PASSED, with_code(verdict.headline)]
        if verdict.status == PASSED:
            pairs = itertools.pairwise(range(len(lines)))
            waiting += [[*lines[:a], lines[b], lines[a], *lines[b + 1 :]] for a, b in pairs]
    strays = [_said("other-order", agreed=agreed) for agreed in range(len(model))]
    return {"right": model, "known": known, "strays": strays, "short": _said("more-lines")}


def shuffled(exercise: Exercise) -> list[str]:
    return exercise.shuffled_lines(lambda task, source: Judgement(task, source).verdict)


def _said(key: str, **facts: object) -> str:
    return with_code(Message(f"slide-answer.{key}", **facts))
