"""Which lines of an exercise's code go on its slides."""

import difflib
import re
from typing import NamedTuple

from loopboard.checking.exercise import Exercise

_LONG_STUB = 12  # lines
_LINES_ON_A_SLIDE = 20


class Line(NamedTuple):
    sign: str  # "+" if the learner had to write it, "-" if they had to take it out, or " "
    text: str


def start_of(exercise: Exercise) -> str:
    """Of a long starting file, only the definitions that need work."""
    return _without_what_is_given(exercise.stub, exercise.model_answer(), exercise)


def solution_pages(exercise: Exercise) -> list[list[Line]]:
    solution = _without_what_is_given(exercise.model_answer(), exercise.stub, exercise).split("\n")
    if not exercise.stub:
        return _in_pages([Line(" ", text) for text in solution])
    changes = (Line(each[0], each[2:]) for each in difflib.ndiff(start_of(exercise).split("\n"), solution))
    return _in_pages(
        [line for line in changes if line.sign in ("+ -" if exercise.starts_with_a_bug else "+ ")]
    )


def _without_what_is_given(code: str, other: str, exercise: Exercise) -> str:
    if exercise.starts_with_a_bug or exercise.stub.count("\n") < _LONG_STUB:
        return code
    given = _paragraphs(other)
    return "\n\n".join(part for part in _paragraphs(code) if part not in given) or code


def _paragraphs(code: str) -> list[str]:
    return re.split(r"\n\n+(?=\S)", code.strip("\n"))


def _in_pages(lines: list[Line]) -> list[list[Line]]:
    """Each cut is made where it parts the fewest blocks."""
    if len(lines) <= _LINES_ON_A_SLIDE:
        return [lines]

    def harm(at: int) -> tuple[bool, bool, int, int]:
        text, above = lines[at].text, lines[at - 1].text
        carries_on = not text.strip() or text.lstrip().startswith(("elif", "else", "except"))
        return bool(above.strip()), carries_on, len(text) - len(text.lstrip()), abs(len(lines) - 2 * at)

    cut = min(range(_LINES_ON_A_SLIDE // 3, min(_LINES_ON_A_SLIDE, len(lines) - 4) + 1), key=harm)
    return [lines[:cut], *_in_pages(lines[cut:])]
