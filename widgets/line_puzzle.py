"""A solution's lines, shuffled, to be put in order."""

import random
from collections.abc import Callable
from functools import partial

from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import check
from loopboard.checking.verdict import PASSED

from .panel import Panel, set_class

INSTRUCTIONS = "Click a line, then click the place where it should go."


class LinePuzzle:
    """The buttons stay put and their texts move, so the keyboard's focus is never lost."""

    def __init__(self, panel: Panel, exercise: Exercise, on_check: Callable[[str], None]) -> None:
        self.lines = shuffled_lines(exercise)
        self._held: int | None = None
        self._buttons = [
            panel._button(line, partial(self._click, i), "lb-line") for i, line in enumerate(self.lines)
        ]
        checker = panel._button("Check this order", lambda: on_check("\n".join(self.lines)), "lb-primary")
        self.box = panel._box(
            "lb-stack", panel._box("lb-lines", *self._buttons), panel._box("lb-row", checker)
        )

    def _click(self, place: int) -> None:
        if self._held is None:
            self._held = place
        else:
            self.lines.insert(place, self.lines.pop(self._held))
            self._held = None
        for i, (button, line) in enumerate(zip(self._buttons, self.lines, strict=True)):
            button.description = line
            set_class(button, "lb-held", i == self._held)


def solution_lines(exercise: Exercise) -> list[str]:
    return [
        line for line in exercise.solution.splitlines() if line.strip() and not line.lstrip().startswith("#")
    ]


def shuffled_lines(exercise: Exercise) -> list[str]:
    lines, dice = solution_lines(exercise), random.Random(exercise.name)
    for _ in range(10):
        dice.shuffle(lines)
        if check(exercise, "\n".join(lines)).status != PASSED:
            break
    return lines
