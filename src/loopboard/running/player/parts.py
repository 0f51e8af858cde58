"""A trace in the parts that the page plays. Any one can be made, and sent, without the others."""

import dataclasses
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from markupsafe import Markup

from loopboard.running.player import marks
from loopboard.running.player.colouring import coloured
from loopboard.running.player.frames import Frames
from loopboard.running.player.picture import opening_picture, picture
from loopboard.running.player.prediction import Prediction
from loopboard.running.player.table import Table
from loopboard.running.recording import narration
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Trace
from loopboard.templating import macros
from loopboard.wording import Message

CHUNK = 250  # steps in a part


class Parts:
    """Their names are `head`, `table`, `predict`, and a number for each chunk of steps."""

    def __init__(
        self, trace: Trace, view: Mapping[str, object] | None = None, waiting: str | None = None
    ) -> None:
        """`view` is how the player opens. With `waiting`, a sentence's key, the end of input is no error."""
        self._question = None
        if waiting and trace.error and trace.error.kind == "out-of-input":
            self._question = Message(waiting, line=trace.error.line)
            trace = dataclasses.replace(trace, error=None)
        self.trace, self.last, self._is_a_program = trace, len(trace.steps), waiting is not None
        # The reason for stopping must not wait behind many clicks.
        self.view: dict[str, Any] = dict(view or {})
        self.view.setdefault("start", self.last if trace.error and not self.view.get("quiz") else 0)
        self._replay = Replay(trace)

    def opening(self) -> list[str]:
        """Those that the player needs before it can show anything."""
        modes = [mode for mode in ("predict", "table") if self.view.get(mode)]
        return ["head", str(self.view["start"] // CHUNK), *modes]

    def names(self) -> list[str]:
        """The sooner one is likely to be wanted, the earlier it comes."""
        near = self.view["start"] // CHUNK
        chunks = sorted(range(self.last // CHUNK + 1), key=lambda chunk: min(chunk, abs(chunk - near)))
        early, late = map(str, chunks[:4]), map(str, chunks[4:])
        return list(dict.fromkeys([*self.opening(), *early, "predict", "table", *late]))

    def part(self, name: str) -> Any:
        if name == "head":
            return self._head()
        if name == "table":
            return Table(self.trace).data()
        if name == "predict":
            return self._prediction.data()
        first = int(name) * CHUNK
        return self.frames.of(range(first, min(first + CHUNK, self.last + 1)))

    def sentence(self, position: int) -> str:
        self._replay.seek(position)
        return self._say(self._replay)[0]

    @cached_property
    def picture(self) -> Markup:
        return opening_picture(self.trace) if self.view.get("quiz") else picture(self.trace)

    @cached_property
    def _prediction(self) -> Prediction:
        return Prediction(self._replay)

    @cached_property
    def frames(self) -> Frames:
        return Frames(self._replay, self._say, self._prediction.grid())

    def _head(self) -> dict[str, Any]:
        trace, is_a_quiz = self.trace, self.view.get("quiz")
        player = macros("running.player/player.html").player
        # Whether the print is ever reached may be the very question.
        may_print = bool(trace.output or trace.typed or re.search(r"\bprint\(", trace.source))
        return {
            "html": str(player(self.last, coloured(trace.source), is_a_quiz, may_print, trace.steps_cut)),
            "last": self.last,
            "chunk": CHUNK,
            "failed": trace.error is not None,
            "output": trace.output,
            "outputCut": trace.output_cut,
            "typed": trace.typed,
            # Room kept for a negative index would tell that one is coming.
            "margins": {} if is_a_quiz else marks.margins(trace),
            "view": self.view,
        }

    def _say(self, replay: Replay) -> tuple[str, str]:
        """The sentence, with a hint about the controls, and its tone."""
        trace, at_end = self.trace, replay.position == self.last
        if at_end and self._question:
            return str(self._question), "info"
        if self._is_a_program and replay.position == 0 and trace.steps and trace.start:
            return str(Message("player.before-the-line")), "info"
        sentence = narration.sentence(replay)
        if at_end and trace.error:
            hint = f" {Message('player.how-it-got-here', is_cut=trace.steps_cut)}" if self.last > 1 else ""
            return sentence + hint, "bad"
        if at_end and trace.steps and not trace.steps_cut:
            sentence += f" {Message('player.last-step')}"
        return sentence, "info"


def last_typed(trace: Trace) -> int:
    """The position just after the last line was typed."""
    after = (place for place, step in enumerate(trace.steps, 1) if step.typed >= len(trace.typed))
    return next(after, len(trace.steps))
