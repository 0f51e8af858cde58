"""Steps forward and back through a trace."""

from functools import cached_property

from markupsafe import Markup

from loopboard.drawing import Cell
from loopboard.running.recording import narration
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.trace_table import TableRow, trace_table
from loopboard.running.trace import Trace
from loopboard.templating import macros

from ..base.controls import set_class, show
from ..base.grid import ButtonGrid
from ..base.playback import Playback
from . import trace_view
from .list_view import lists_html
from .prediction import Prediction, predictable_grid


class Stepper(Playback):
    _stylesheets = (*Playback._stylesheets, "widgets.stepper/stepper.css")

    def __init__(self, trace: Trace, table: bool = False, predict: bool = False, large: bool = False) -> None:
        replay = Replay(trace)
        super().__init__(len(trace.steps), ("Next pass", replay.next_pass))
        self.add_class("lb-stepper")
        self._trace, self._replay = trace, replay
        self._prediction: Prediction | None = None
        self._view = self.make.html(classes="lb-frame")
        self._grid = self.make.own(ButtonGrid(lambda cell: self._attempt(self._guess, cell)))
        off_the_board = self.make.button("Off the board", lambda: self._guess(None))
        self._guessing = self.make.box("lb-guessing lb-hidden", self._grid, off_the_board)
        self._table_switch = self.make.switch("Trace table", table, self._repaint)
        self._predict_switch = self.make.switch("Predict", False, self._toggle_prediction)
        title = self.make.html(macros("widgets.stepper/trace.html").title(self._last), "lb-title")
        settings = [self._speed, self._table_switch, self._predict_switch, self._large_switch(large)]
        head = self.make.box("lb-head", title, self.make.box("lb-row", *settings))
        body = self.make.box("lb-body", self._view, self._guessing)
        top = [head, self._controls] if self._last else []
        self._fill(*top, self._status, body)
        self._go(self._last if trace.error else 0)  # the reason for stopping must not wait behind many clicks
        self._predict_switch.value = predict

    @cached_property
    def _table(self) -> tuple[list[str], list[TableRow]]:
        return trace_table(self._trace)

    def _arrive(self) -> None:
        self._replay.seek(self._position)
        self._narrate()
        self._repaint()

    def _narrate(self) -> None:
        at_end = self._position == self._last
        sentence = narration.sentence(self._replay)
        failed = at_end and self._trace.error
        if failed and self._last > 1:
            way = "Start, then Step," if self._trace.steps_cut else "Back"
            sentence += f" Press {way} to see how it got here."
        elif at_end and not failed and not self._trace.steps_cut:
            sentence += " That was the last step."
        self.say(sentence, "bad" if failed else "info")

    def _toggle_prediction(self) -> None:
        grid_id = predictable_grid(self._replay)
        finished, self._prediction = self._prediction, None
        if self._predict_switch.value and grid_id is not None:
            self._prediction = Prediction(self._replay, grid_id)
            self.say(self._prediction.question(), "hint")
        elif self._predict_switch.value:
            self._predict_switch.value = False
            stopped = f" {self._trace.error.message}" if self._trace.error else ""
            self.say(f"Predict needs a list on show whose cells the code visits.{stopped}")
        elif finished and finished.asked:
            self.say(finished.score())
        elif finished:
            self._arrive()
        self._hold(self._prediction is not None)
        set_class(self._guessing, "lb-hidden", self._prediction is None)
        self._repaint()

    def _guess(self, cell: Cell | None) -> None:
        prediction = self._prediction
        if prediction is None or prediction.finished:
            return
        right, where = prediction.guess(cell)
        verdict = f"{'Yes' if right else 'No'}, {where}"
        if prediction.finished:
            tone = "won" if prediction.is_perfect else "info"
            self.say(f"{verdict} {prediction.score()} Switch Predict off to step through it.", tone)
        else:
            self.say(f"{verdict} {prediction.question()}", "good" if right else "bad")
        self._repaint()

    def _repaint(self) -> None:
        replay, prediction = self._replay, self._prediction
        if prediction:
            self._grid.paint(*prediction.shape(), prediction.look)
            aside = lists_html(replay, leave_out=prediction.grid_id)
        elif self._table_switch.value:
            aside = trace_view.table_html(*self._table, replay)
        else:
            aside = self._lists_html()
        self._position = replay.position  # a prediction moves the replay by itself
        show(self._view, trace_view.moment_html(replay, aside) + self._timer())
        self._show_position()

    def _lists_html(self) -> Markup:
        return lists_html(self._replay)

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
