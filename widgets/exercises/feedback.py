"""The panel under an exercise: the verdict, its evidence, the stepper and the help."""

import dataclasses
from collections.abc import Callable

import ipywidgets as w
from markupsafe import Markup

from loopboard.checking.attempt import RECORDED_BUDGET, Answer
from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import Judgement, example_of
from loopboard.checking.task import Task
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Verdict
from loopboard.course.keeper import Keeper
from loopboard.running.trace import Trace
from loopboard.templating import macros

from ..base.controls import set_class, show
from ..base.panel import Panel
from ..stepper.stepper import Stepper
from .help import Help

_TONES = {PASSED: "good", FAILED: "bad"}
_LOOKING = "Looking for the cause…"
_EDITED_SINCE = "You have changed the cell since this check. Run it again to check the new code."
Arrangement = tuple[list[w.Widget], list[w.Widget], list[w.Widget]]
views = macros("widgets.exercises/task.html")


class TaskPanel(Panel):
    """A subclass puts what the learner works with into `_work`, and calls `_show` with each verdict."""

    _stylesheets: tuple[str, ...] = ("widgets.exercises/feedback.css",)
    _in_one_breath = False  # the reason goes in the status line too
    _step_label = "Step through this case"

    def __init__(self, task: Task, workspace: Keeper) -> None:
        super().__init__()
        self.add_class("lb-task")
        self._task, self._workspace = task, workspace
        self.verdict = Verdict(NOT_ATTEMPTED, "")
        self._trace_to_show: Callable[[], Trace] | None = None
        self._badge = self.make.html(classes="lb-badge")
        self._work = self.make.box("lb-work")
        self._details = self.make.html(classes="lb-details")
        self._notice = self.make.html(classes="lb-tip lb-hidden")
        self._step_button = self.make.button(self._step_label, self._toggle_stepper, "lb-hidden")
        self._stepper_box = self.make.box("lb-stack lb-stepper-box")
        self._help = Help(self.make, task, workspace)
        self._help.button.on_click(lambda _: self._close_stepper())  # it would hide the help
        self._offer = self.make.html(classes="lb-hidden")
        head = self.make.box("lb-head", self.make.html(task.title, "lb-title"), self._badge)
        buttons = self.make.box("lb-row", self._step_button, self._help.button)
        above, main, below = self._arrange()
        body = self.make.box(
            "lb-task-body lb-rest lb-squeezes",
            self.make.box("lb-main lb-whole", self._offer, *main),
            self.make.box("lb-stack lb-below", *below, self._notice, buttons),
            self.make.box("lb-stack lb-aid lb-scrolls", self._help.box, self._help.answer_box),
        )
        self._fill(head, *above, body, self._stepper_box)

    def _arrange(self) -> Arrangement:
        """What goes above, in and below the part that is scaled to fit."""
        return [self._status], [self._work, self._details], []

    def _turn_page(self, forward: bool) -> None:
        self._help.turn(forward)

    def _show(self, verdict: Verdict, source: str = "", trace: Callable[[], Trace] | None = None) -> None:
        self.verdict, self._trace_to_show = verdict, trace
        self.say(
            verdict.message if self._in_one_breath else verdict.headline, _TONES.get(verdict.status, "info")
        )
        self.message = verdict.message
        show(self._details, views.details(verdict, source, with_reason=not self._in_one_breath))
        progress = self._workspace.progress
        show(self._badge, self._standing())
        show(self._notice, f"⚠ {progress.notice}")
        set_class(self._notice, "lb-hidden", not progress.notice)
        set_class(self._step_button, "lb-hidden", trace is None)
        self._close_stepper()
        if verdict.status == PASSED:
            self._help.offer_model_answer()
        self._save_picture()

    def _standing(self) -> str:
        if self.verdict.status == PASSED:
            return "✓ passed"
        has_passed = self._workspace.progress.get(self._task.name).passed_at
        return "✓ an earlier answer passed" if has_passed else ""

    def _result(self) -> str:
        return "" if self.verdict.status == NOT_ATTEMPTED else self.verdict.message

    def _show_code_verdict(self, exercise: Exercise, source: str, verdict: Verdict) -> None:
        def trace() -> Trace:
            assert verdict.case
            return Answer(exercise, source, recording=True).trace(verdict.case, RECORDED_BUDGET)

        self._show(verdict, source, trace if verdict.case else None)

    def _toggle_stepper(self) -> None:
        if self._stepper_box.children:
            self._close_stepper()
        elif self._trace_to_show:
            stepper = self.make.own(Stepper(self._trace_to_show()))
            stepper.add_class("lb-news")
            self._stepper_box.children = (stepper,)
            self._step_button.description = "Close the steps"
            self.add_class("lb-stepping")
            stepper.send_the_rest()

    def _close_stepper(self) -> None:
        shown: tuple[w.Widget, ...] = self._stepper_box.children
        self._stepper_box.children = ()
        self._step_button.description = self._step_label
        self.remove_class("lb-stepping")
        for stepper in shown:
            stepper.close()

    def _static_html(self) -> str:
        return str(views.verdict_picture(self._task, self._standing(), self.verdict))

    def _static_text(self) -> str:
        return self.verdict.message


class Feedback(TaskPanel):
    def __init__(self, exercise: Exercise, source: str, workspace: Keeper) -> None:
        record = workspace.progress.get(exercise.name)
        self._judgement = judgement = Judgement(exercise, source, bool(record.code or record.passed_at))
        workspace.note(exercise.name, judgement.verdict, source)
        super().__init__(exercise, workspace)
        self._help.reopen()
        self._exercise, self._source = exercise, source
        waiting = dataclasses.replace(judgement.verdict, why=_LOOKING)
        self._show_code_verdict(exercise, source, waiting if judgement.has_more_to_say else judgement.verdict)

    def _arrange(self) -> Arrangement:
        above, main, below = super()._arrange()
        return [self.make.html(_EDITED_SINCE, "lb-tip lb-if-edited"), *above], main, below

    def explain(self) -> None:
        """Call it once the verdict is on show: the search for the cause takes a moment."""
        if not self._judgement.has_more_to_say:
            return
        verdict = self._judgement.verdict
        try:
            verdict = self._judgement.explained()
        finally:  # after ■, it mustn't seem to be still looking
            self._show_code_verdict(self._exercise, self._source, verdict)
        self._workspace.note_mistake(self._exercise.name, verdict.mistake)
        if verdict.mend:
            self._help.offer_change(verdict.mend)

    def offer_last_answer(self) -> None:
        """For a cell that holds its stub again, as when the page was closed before it was saved."""
        record = self._workspace.progress.get(self._task.name)
        if self.verdict.status == NOT_ATTEMPTED and record.code:
            answers = dict.fromkeys(filter(None, [record.code, record.passing_code]))
            offers = [
                views.offer(self._source, code, code == record.passing_code, code == record.code)
                for code in answers
            ]
            show(self._offer, Markup().join(offers))
            set_class(self._offer, "lb-hidden", False)

    def open_stepper(self) -> None:
        """On the case that fails; for an answer that has none, on the example."""
        if self._trace_to_show is None and self.verdict.status != FAILED:
            case = self._exercise.all_cases[example_of(self._exercise)]
            self._trace_to_show = lambda: Answer(self._exercise, self._source, True).trace(
                case, RECORDED_BUDGET
            )
        self._toggle_stepper()
