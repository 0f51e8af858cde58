"""Problems in typing code: mend the bug, and write it."""

import ast
from typing import Any

from loopboard.checking.attempt import Answer, expectations
from loopboard.checking.exercise import Exercise, FixTheBug, Wrong
from loopboard.practice.drill import TOP_LEVEL, Drill
from loopboard.practice.questions import BUDGET
from loopboard.practice.slips import Slip
from loopboard.wording import Message


class _Write(Exercise):
    def lines_for_help(self) -> list[str]:
        return []  # that stage of help sends the learner to a cell, and practice has none


class _Mend(_Write, FixTheBug):
    pass


def mend(drill: Drill, slip: Slip, name: str) -> Exercise | None:
    slipped, line = slip.made_in(drill.code), slip.line_in(drill.code)
    hints = [drill.hint, Message("practice.hint-line", line=line)]
    exercise = _Mend(name, drill.title, **_shared(drill, hints), wrong=[Wrong(slip.mistake, slipped)])
    return exercise if _is_caught(exercise, slipped) else None


def write(drill: Drill, slip: Slip, name: str, level: int) -> Exercise | None:
    """The help fades: a gap to fill, then the first line, then nothing."""
    first, *rest = drill.code.split("\n")
    stub = ""
    if level == 1:
        stub = _with_a_gap(drill.code, slip.line_in(drill.code))
        if not stub:
            return None
    elif drill.function or (level < TOP_LEVEL and len(rest) > 1):
        stub = f"{first}\n    ..." if first.endswith(":") else f"{first}\n..."
    hints = [drill.hint, Message("practice.hint-by-hand")]
    exercise = _Write(name, drill.title, **_shared(drill, hints), stub=stub)
    return exercise if _is_caught(exercise, slip.made_in(drill.code)) else None


def _shared(drill: Drill, hints: list[Any]) -> dict[str, Any]:
    facts = {"cases": drill.all_cases, "result": drill.result, "function": drill.function}
    return facts | {"solution": drill.code, "hints": [str(hint) for hint in hints if hint]}


def _is_caught(exercise: Exercise, slipped: str) -> bool:
    answer, pairs = Answer(exercise, slipped), zip(exercise.all_cases, expectations(exercise), strict=True)
    return any(not answer.run(case, expected, 10 * BUDGET).right for case, expected in pairs)


def _with_a_gap(code: str, line: int) -> str:
    """`...` in place of that line's test, range or value. Empty if it has none that is worth asking for."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.stmt) and node.lineno == line:
            gap = getattr(node, "test", None) or getattr(node, "iter", None) or getattr(node, "value", None)
            if gap and gap.end_lineno == line and not isinstance(gap, ast.Constant | ast.List):
                lines = code.split("\n")
                text = lines[line - 1].encode()  # the tree counts bytes
                lines[line - 1] = (text[: gap.col_offset] + b"..." + text[gap.end_col_offset :]).decode()
                return "\n".join(lines)
    return ""
