"""The stepper for a whole program, which keeps the sentence, the line and the board in one view."""

import dataclasses

from markupsafe import Markup

from loopboard.running.trace import Trace
from loopboard.wording import Message

from ..base.controls import set_class
from ..stepper.stepper import Stepper
from .stage import fitted


class ProgramStepper(Stepper):
    def __init__(self, trace: Trace, at_last_line: bool, switches: dict[str, bool] | None = None) -> None:
        """Without `switches` it has no settings: a table or a prediction needs a run from its start."""
        is_waiting = trace.error is not None and trace.error.kind == "out-of-input"
        self._question = trace.error if is_waiting else None
        super().__init__(dataclasses.replace(trace, error=None) if is_waiting else trace, **switches or {})
        self.add_class("lb-news")
        set_class(self, "lb-one-turn", switches is None)
        if at_last_line:
            after = (place for place, step in enumerate(trace.steps, 1) if step.typed >= len(trace.typed))
            self._go(next(after, self._last))

    def _narrate(self) -> None:
        trace = self._trace
        if self._question and self._position == self._last:
            self.say(Message("playing.asks-again", line=self._question.line))
        elif self._position == 0 and trace.steps and trace.start:
            self.say(Message("playing.before-the-line"))
        else:
            super()._narrate()

    def _lists_html(self) -> Markup:
        replay = self._replay
        shapes = [
            (len(rows), max(len(replay.lists[row]) for row in rows))
            for rows in map(replay.rows_of, replay.drawn())
        ]
        rows, cols = max(shapes, key=lambda shape: shape[0] * shape[1], default=(1, 1))
        return fitted(super()._lists_html(), rows, cols)
