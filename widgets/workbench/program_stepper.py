"""The stepper for a whole program, which may be waiting for its next line."""

from loopboard.running.player.parts import Parts, last_typed
from loopboard.running.trace import Trace

from ..stepper.stepper import Stepper


class ProgramStepper(Stepper):
    def __init__(self, trace: Trace, at_last_line: bool, switches: dict[str, bool] | None = None) -> None:
        """Without `switches` it has no settings: a table or a prediction needs a run from its start."""
        self._opening: dict[str, object] = {"settings": switches is not None}
        if at_last_line:
            self._opening["start"] = last_typed(trace)
        super().__init__(trace, **switches or {})
        self.add_class("lb-news")

    def _parts_of(self, trace: Trace, view: dict[str, object]) -> Parts:
        return Parts(trace, view | self._opening, waiting="playing.asks-again")
