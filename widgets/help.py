"""Help in stages: hints, then the solution's lines to put in order, then the solution."""

from collections.abc import Callable
from html import escape

import ipywidgets as w

from loopboard.checking.exercise import Exercise, OrderLines, Task
from loopboard.checking.judge import check
from loopboard.checking.questions import Choose
from loopboard.checking.verdict import PASSED
from loopboard.course.workspace import Workspace
from loopboard.drawing import with_code
from loopboard.grading.selfcheck import Assignment

from .line_puzzle import INSTRUCTIONS, LinePuzzle, solution_lines
from .panel import Panel, set_class


class Help:
    """What has been opened is kept with the progress, so running the cell again doesn't close it."""

    def __init__(self, panel: Panel, task: Task, workspace: Workspace, solution: Callable[[], str]) -> None:
        self._panel, self._task, self._workspace, self._solution = panel, task, workspace, solution
        self._withheld = workspace.why_no_solutions()
        if (isinstance(task, Exercise) and task._results) or not solution():
            self._withheld = "This copy of the course holds no solutions."
        count = len(task.hints)
        self._stages: list[tuple[str, Callable[[], w.Widget]]] = [
            (f"Hint {i} of {count}" if count > 1 else "Hint", lambda i=i: self._hint(i))  # type: ignore[misc]
            for i in range(1, count + 1)
        ]
        # A wrong choice explains itself, and an assignment's solution must be earned.
        if not self._withheld and not isinstance(task, Choose | Assignment):
            if (
                isinstance(task, Exercise)
                and not isinstance(task, OrderLines)
                and len(solution_lines(task)) > 1
            ):
                self._stages.append(("Put the solution in order", lambda: self._puzzle(task)))
            self._stages.append(("Show the solution", self._whole_solution))
        self._opened = 0
        self.button = panel._button("Hint", self._open_next)
        self.box = panel._box("lb-stack lb-help")
        self._label()

    def reopen(self) -> None:
        """The hints only: the rest is long, and one click away."""
        for _ in range(min(self._workspace.progress.get(self._task.name).help, len(self._task.hints))):
            self._open_next(noting=False)

    def offer_model_answer(self) -> None:
        self._opened = 0
        wanted = isinstance(self._task, Exercise | Assignment) and not self._withheld
        self._stages = [("Compare with the model answer", self._whole_solution)] * wanted
        self._withheld = ""
        self.box.children = ()
        self._label()

    def _open_next(self, noting: bool = True) -> None:
        if self._opened == len(self._stages):
            return
        _, make = self._stages[self._opened]
        self._opened += 1
        self.box.children += (make(),)
        progress = self._workspace.progress
        if noting and not progress.get(self._task.name).passed_at:
            progress.note_help(self._task.name, self._opened, make == self._whole_solution)
        if self._opened == len(self._stages) and self._withheld:
            self.box.children += (self._panel._html(f"<i>{escape(self._withheld)}</i>"),)
        self._label()

    def _label(self) -> None:
        more = self._opened < len(self._stages)
        self.button.description = self._stages[self._opened][0] if more else "No more help"
        set_class(self.button, "lb-idle", not more)
        set_class(self.button, "lb-hidden", not self._stages)

    def _hint(self, number: int) -> w.Widget:
        return self._panel._html(f"<b>Hint {number}.</b> {with_code(self._task.hints[number - 1])}", "lb-tip")

    def _puzzle(self, exercise: Exercise) -> w.Widget:
        note = self._panel._html(f"These are the lines of one solution. {INSTRUCTIONS}", "lb-tip")

        def judge(source: str) -> None:
            verdict = check(exercise, source)
            praise = "That order works. Now write it in your own cell, and run the cell."
            note.value = praise if verdict.status == PASSED else f"Not yet. {with_code(verdict.message)}"

        return self._panel._box("lb-stack", note, LinePuzzle(self._panel, exercise, judge).box)

    def _whole_solution(self) -> w.Widget:
        return self._panel._html(f"<b>A model answer</b><pre>\n{escape(self._solution())}</pre>")
