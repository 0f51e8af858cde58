"""The panel under an exercise: the verdict, its evidence, the stepper and the help."""

from collections.abc import Callable
from html import escape

import ipywidgets as w

from loopboard.checking.attempt import RECORDED_BUDGET, Answer
from loopboard.checking.exercise import Exercise, Task
from loopboard.checking.showing import pictures_html, verdict_html
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Verdict
from loopboard.course.workspace import Workspace
from loopboard.drawing import with_code
from loopboard.running.trace import Trace

from .help import Help
from .panel import Panel, set_class
from .stepper import Stepper
from .trace_view import code_html

_TONES = {PASSED: "good", FAILED: "bad"}


class TaskPanel(Panel):
    """A subclass puts what the learner works with into `_work`, and calls `_show` with each verdict."""

    _stylesheets = ("grid.css", "feedback.css")
    _in_one_breath = False  # the reason goes in the status line too

    def __init__(self, task: Task, workspace: Workspace, solution: Callable[[], str]) -> None:
        super().__init__()
        self.add_class("lb-task")
        self._task, self._workspace = task, workspace
        self.verdict = Verdict(NOT_ATTEMPTED, "")
        self._trace_to_show: Callable[[], Trace] | None = None
        self._badge = self._html(classes="lb-badge")
        self._work = self._box("lb-work")
        self._details = self._html(classes="lb-details")
        self._notice = self._html(classes="lb-tip lb-hidden")
        self._step_button = self._button("Step through this case", self._toggle_stepper, "lb-hidden")
        self._stepper_box = self._box("lb-stack")
        self._help = Help(self, task, workspace, solution)
        head = self._box("lb-head", self._html(escape(task.title), "lb-title"), self._badge)
        buttons = self._box("lb-row", self._step_button, self._help.button)
        self._fill(
            head,
            self._status,
            self._work,
            self._details,
            self._notice,
            buttons,
            self._help.box,
            self._stepper_box,
        )

    def _show(self, verdict: Verdict, source: str = "", trace: Callable[[], Trace] | None = None) -> None:
        self.verdict, self._trace_to_show = verdict, trace
        self._say(
            verdict.message if self._in_one_breath else verdict.headline, _TONES.get(verdict.status, "info")
        )
        self.message = verdict.message
        name = (
            f'<span class="lb-mistake">{escape(verdict.mistake.replace("-", " "))}</span> '
            if verdict.mistake
            else ""
        )
        why = (
            f"<p>{name}{with_code(verdict.why)}</p>"
            if (name or verdict.why) and not self._in_one_breath
            else ""
        )
        code = f"<div><b>Look at line {verdict.line}</b>{code_html(source, verdict.line, True)}</div>"
        pictures = pictures_html(verdict.pictures) + code * bool(verdict.line and source)
        self._details.value = why + f'<div class="lb-evidence">{pictures}</div>' * bool(pictures)
        progress = self._workspace.progress
        passed = verdict.status == PASSED or progress.get(self._task.name).passed_at
        self._badge.value = ("✓ passed" + " earlier" * (verdict.status != PASSED)) if passed else ""
        self._notice.value = f"⚠ {escape(progress.notice)}"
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
            self._stepper_box.children = (self._own(Stepper(self._trace_to_show())),)

    def _close_stepper(self) -> None:
        shown: tuple[w.Widget, ...] = self._stepper_box.children
        self._stepper_box.children = ()
        for stepper in shown:
            stepper.close()

    def _static_html(self) -> str:
        return f"<p><b>{escape(self._task.title)}</b></p>{verdict_html(self.verdict)}"

    def _static_text(self) -> str:
        return self.verdict.message


class Feedback(TaskPanel):
    def __init__(self, exercise: Exercise, source: str, workspace: Workspace) -> None:
        verdict = workspace.check(exercise, source)
        super().__init__(exercise, workspace, lambda: exercise.solution)
        self._help.reopen()
        self._show_code_verdict(exercise, source, verdict)
