"""The panel under an exercise: the verdict, its evidence, the stepper and the help."""

from collections.abc import Callable

import ipywidgets as w

from loopboard.checking.attempt import RECORDED_BUDGET, Answer
from loopboard.checking.exercise import Exercise
from loopboard.checking.task import Task
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Verdict
from loopboard.course.workspace import Workspace
from loopboard.running.trace import Trace
from loopboard.templating import macros

from ..base.controls import set_class, show
from ..base.panel import Panel
from ..stepper.stepper import Stepper
from .help import Help

_TONES = {PASSED: "good", FAILED: "bad"}
views = macros("widgets.exercises/task.html")


class TaskPanel(Panel):
    """A subclass puts what the learner works with into `_work`, and calls `_show` with each verdict."""

    _stylesheets: tuple[str, ...] = ("widgets.exercises/feedback.css",)
    _in_one_breath = False  # the reason goes in the status line too

    def __init__(self, task: Task, workspace: Workspace) -> None:
        super().__init__()
        self.add_class("lb-task")
        self._task, self._workspace = task, workspace
        self.verdict = Verdict(NOT_ATTEMPTED, "")
        self._trace_to_show: Callable[[], Trace] | None = None
        self._badge = self.make.html(classes="lb-badge")
        self._work = self.make.box("lb-work")
        self._details = self.make.html(classes="lb-details")
        self._notice = self.make.html(classes="lb-tip lb-hidden")
        self._step_button = self.make.button("Step through this case", self._toggle_stepper, "lb-hidden")
        self._stepper_box = self.make.box("lb-stack")
        self._help = Help(self.make, task, workspace)
        head = self.make.box("lb-head", self.make.html(task.title, "lb-title"), self._badge)
        buttons = self.make.box("lb-row", self._step_button, self._help.button)
        self._fill(
            head, *self._top(), self._details, self._notice, buttons, self._help.box, self._stepper_box
        )

    def _top(self) -> list[w.Widget]:
        return [self._status, self._work]

    def _show(self, verdict: Verdict, source: str = "", trace: Callable[[], Trace] | None = None) -> None:
        self.verdict, self._trace_to_show = verdict, trace
        self.say(
            verdict.message if self._in_one_breath else verdict.headline, _TONES.get(verdict.status, "info")
        )
        self.message = verdict.message
        show(self._details, views.details(verdict, source, with_reason=not self._in_one_breath))
        progress = self._workspace.progress
        if verdict.status == PASSED:
            show(self._badge, "✓ passed")
        else:
            show(self._badge, "✓ passed earlier" if progress.get(self._task.name).passed_at else "")
        show(self._notice, f"⚠ {progress.notice}")
        set_class(self._notice, "lb-hidden", not progress.notice)
        set_class(self._step_button, "lb-hidden", trace is None)
        self._close_stepper()
        if verdict.status == PASSED:
            self._help.offer_model_answer()

    def _show_code_verdict(self, exercise: Exercise, source: str, verdict: Verdict) -> None:
        def trace() -> Trace:
            assert verdict.case
            return Answer(exercise, source, recording=True).trace(verdict.case, RECORDED_BUDGET)

        self._show(verdict, source, trace if verdict.case else None)

    def _toggle_stepper(self) -> None:
        if self._stepper_box.children:
            self._close_stepper()
        elif self._trace_to_show:
            self._stepper_box.children = (self.make.own(Stepper(self._trace_to_show())),)

    def _close_stepper(self) -> None:
        shown: tuple[w.Widget, ...] = self._stepper_box.children
        self._stepper_box.children = ()
        for stepper in shown:
            stepper.close()

    def _static_html(self) -> str:
        return str(views.verdict_picture(self._task, self.verdict))

    def _static_text(self) -> str:
        return self.verdict.message


class Feedback(TaskPanel):
    def __init__(self, exercise: Exercise, source: str, workspace: Workspace) -> None:
        verdict = workspace.check(exercise, source)
        super().__init__(exercise, workspace)
        self._help.reopen()
        self._show_code_verdict(exercise, source, verdict)
