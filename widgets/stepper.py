"""Steps forward and back through a trace."""

from functools import cached_property

from loopboard.phrases import count_of
from loopboard.running import narration
from loopboard.running.replay import Replay
from loopboard.running.table import Row, trace_table
from loopboard.running.trace import Trace

from . import trace_view
from .grid import ButtonGrid, Cell
from .panel import set_class
from .playback import Playback
from .prediction import Prediction, predictable_grid


class Stepper(Playback):
    def __init__(self, trace: Trace, table: bool = False, predict: bool = False, large: bool = False) -> None:
        replay = Replay(trace)
        super().__init__(len(trace.steps), ("Next pass", replay.next_pass))
        self.add_class("lb-stepper")
        self._trace, self._replay = trace, replay
        self._prediction: Prediction | None = None
        self._view = self._html(classes="lb-frame")
        self._grid = self._own(ButtonGrid(lambda cell: self._attempt(self._guess, cell)))
        self._guessing = self._box("lb-guessing lb-hidden", self._grid)
        self._table_switch = self._switch("Trace table", table, self._repaint)
        self._predict_switch = self._switch("Predict", False, self._toggle_prediction)
        title = self._html(f"Trace <small>{count_of(self._last, 'step')}</small>", "lb-title")
        settings = [self._speed, self._table_switch, self._predict_switch, self._large_switch(large)]
        head = self._box("lb-head", title, self._box("lb-row", *settings))
        body = self._box("lb-body", self._view, self._guessing)
        self._fill(*[head, self._controls] * bool(self._last), self._status, body)
        self._go(self._last if trace.error else 0)  # the reason for stopping must not wait behind many clicks
        self._predict_switch.value = predict

    @cached_property
    def _table(self) -> tuple[list[str], list[Row]]:
        return trace_table(self._trace)

    def _arrive(self) -> None:
        self._replay.seek(self._position)
        at_end = self._position == self._last
        sentence = narration.sentence(self._replay)
        if at_end and self._trace.error:
            way = "Start, then Step," if self._trace.steps_cut else "Back"
            self._say(sentence + f" Press {way} to see how it got here." * (self._last > 1), "bad")
        else:
            self._say(sentence + " That was the last step." * (at_end and not self._trace.steps_cut))
        self._repaint()

    def _toggle_prediction(self) -> None:
        grid_id = predictable_grid(self._replay)
        finished, self._prediction, self._playing = self._prediction, None, False
        if self._predict_switch.value and grid_id is not None:
            self._prediction = Prediction(self._replay, grid_id)
            self._say(self._prediction.question(), "hint")
        elif self._predict_switch.value:
            self._predict_switch.value = False
            self._say("This code visits no cells of a list on show, so there is nothing to predict.")
        elif finished:
            self._say(finished.score())
        set_class(self._controls, "lb-hidden", self._prediction is not None)
        set_class(self._guessing, "lb-hidden", self._prediction is None)
        self._repaint()

    def _guess(self, cell: Cell) -> None:
        prediction = self._prediction
        if prediction is None or prediction.finished:
            return
        right, where = prediction.guess(cell)
        verdict = f"{'Yes' if right else 'No'}, {where}."
        if prediction.finished:
            self._say(f"{verdict} {prediction.score()} Switch Predict off to step through it.", "won")
        else:
            self._say(f"{verdict} {prediction.question()}", "good" if right else "bad")
        self._repaint()

    def _repaint(self) -> None:
        replay, prediction = self._replay, self._prediction
        if prediction:
            self._grid.paint(*prediction.shape(), prediction.look)
            aside = trace_view.lists_html(replay, leave_out=prediction.grid_id)
        elif self._table_switch.value:
            aside = trace_view.table_html(*self._table, replay.position)
        else:
            aside = trace_view.lists_html(replay)
        self._position = replay.position  # a prediction moves the replay by itself
        self._view.value = trace_view.moment_html(replay, aside) + self._timer()
        self._show_position()

    @cached_property
    def _picture(self) -> str:
        return trace_view.static_html(self._trace)

    def _static_html(self) -> str:
        return self._picture

    def _static_text(self) -> str:
        stopped = self._trace.error.reason if self._trace.error else ""
        return (
            self._trace.output[:400] + stopped or "A trace: run this cell in JupyterLab to step through it."
        )
