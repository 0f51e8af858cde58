"""A solution's lines, shuffled, to be put in order."""

from collections.abc import Callable
from functools import partial

from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import check

from ..base.controls import Controls, set_class

INSTRUCTIONS = "Click a line, then click the place where it should go."


class LinePuzzle:
    """The buttons stay put and their texts move, so the keyboard's focus is never lost."""

    def __init__(
        self, make: Controls, exercise: Exercise, on_check: Callable[[str], None], last_order: str = ""
    ) -> None:
        self.lines = last_order.split("\n")
        if sorted(self.lines) != sorted(
            exercise.solution_lines()
        ):  # there is none, or the exercise has changed
            self.lines = exercise.shuffled_lines(check)
        self._held: int | None = None
        self._buttons = [
            make.button(line, partial(self._click, i), "lb-line") for i, line in enumerate(self.lines)
        ]
        checker = make.button("Check this order", lambda: on_check("\n".join(self.lines)), "lb-primary")
        self.box = make.box("lb-answer", make.box("lb-lines", *self._buttons), make.box("lb-row", checker))

    def _click(self, place: int) -> None:
        if self._held is None:
            self._held = place
        else:
            self.lines.insert(place, self.lines.pop(self._held))
            self._held = None
        for i, (button, line) in enumerate(zip(self._buttons, self.lines, strict=True)):
            button.description = line
            set_class(button, "lb-held", i == self._held)
