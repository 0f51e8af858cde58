"""Help in stages: hints, the change to the learner's code, the solution's lines in a muddle, the solution."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import check
from loopboard.checking.task import Task
from loopboard.checking.verdict import PASSED
from loopboard.course.keeper import Keeper
from loopboard.templating import macros, with_code
from loopboard.tutor.mend import Mend

from ..base.controls import Controls, set_class, show
from .line_puzzle import INSTRUCTIONS, LinePuzzle

_views = macros("widgets.exercises/help.html")
_WARNINGS = {
    "solution": "Your progress will note that you saw the solution before you passed.",
    "change": "It gives a solution away, so your progress will note that you saw one before you passed.",
}


class Help:
    """What has been opened is kept with the progress, so running the cell again doesn't close it."""

    def __init__(self, make: Controls, task: Task, workspace: Keeper) -> None:
        self._make, self._task, self._workspace = make, task, workspace
        self._withheld = workspace.why_no_solutions()
        if not task.model_answer():
            self._withheld = "This copy of the course holds no solutions."
        count = len(task.hints)
        self._stages: list[tuple[str, Callable[[], w.Widget | None]]] = [
            (f"Hint {number} of {count}" if count > 1 else "Hint", partial(self._hint, number))
            for number in range(1, count + 1)
        ]
        if task.help_ends_in_answer and not self._withheld:
            if len(task.lines_for_help()) > 1:
                self._stages.append(("Put the solution in order", self._puzzle))
            self._stages.append(
                ("Show the solution…", partial(self._ask_if_sure, "solution", self._show_answer))
            )
        self._opened, self._is_asking = 0, False
        self.button = make.button("Hint", self._open_next, "lb-one-click")
        self.box = make.box("lb-stack lb-help")
        self.answer_box = make.box("lb-stack")
        self._label()

    def reopen(self) -> None:
        """The hints only: the rest is long, and one click away."""
        for _ in range(min(self._workspace.progress.get(self._task.name).help, len(self._task.hints))):
            self._open_next(noting=False)

    def offer_change(self, mend: Mend) -> None:
        """The next stage after the hints. It gives an answer away, so it is noted like the solution."""

        def show_change() -> None:
            self.answer_box.children = (self._make.html(_views.change(mend.differences()), "lb-news"),)

        if not self._withheld:
            place = max(self._opened, len(self._task.hints))
            self._stages.insert(
                place, ("Show the change…", partial(self._ask_if_sure, "change", show_change))
            )
            self._label()

    def offer_model_answer(self) -> None:
        self._opened, self._stages, self._is_asking = 0, [], False
        if self._task.shows_answer_after_pass and not self._withheld:
            self._stages.append(("Compare with the model answer", self._show_answer))
        self._withheld = ""
        self.box.children = ()
        self._label()

    def turn(self, forward: bool) -> None:
        """A clicker opens and closes the hints. What gives the answer away is left to the button."""
        hints = min(len(self._task.hints), len(self._stages))
        if forward and self._opened < hints:
            self._open_next()
        elif not forward and 0 < self._opened <= hints and not self._is_asking:
            self._opened -= 1
            self.box.children = self.box.children[: self._opened]
            self._label()

    def _open_next(self, noting: bool = True) -> None:
        if self._opened == len(self._stages):
            return
        if self._is_asking:
            return
        _, open_stage = self._stages[self._opened]
        self._opened += 1
        if shown := open_stage():
            self.box.children += (shown,)
        if noting and not self._is_asking:
            self._note(solution=False)
        if self._opened == len(self._stages) and self._withheld:
            self.box.children += (self._make.html(_views.withheld(self._withheld)),)
        self._label()

    def _note(self, solution: bool) -> None:
        if not self._has_passed():
            self._workspace.progress.note_help(self._task.name, self._opened, solution)

    def _has_passed(self) -> bool:
        return bool(self._workspace.progress.get(self._task.name).passed_at)

    def _label(self) -> None:
        more = self._opened < len(self._stages)
        if not self._is_asking:
            self.button.description = self._stages[self._opened][0] if more else "No more help"
        set_class(self.button, "lb-idle", self._is_asking or not more)
        set_class(self.button, "lb-hidden", not self._stages)

    def _hint(self, number: int) -> w.Widget:
        return self._make.html(_views.hint(number, self._task.hints[number - 1]), "lb-tip")

    def _puzzle(self) -> w.Widget:
        exercise = self._task
        assert isinstance(exercise, Exercise)
        note = self._make.html(f"These are the lines of one solution. {INSTRUCTIONS}", "lb-tip")

        def judge(source: str) -> None:
            verdict = check(exercise, source)
            if verdict.status == PASSED:
                show(note, "That order works. Now write it in your own cell, and run the cell.")
            else:
                show(note, with_code(f"Not yet. {verdict.message}"))

        return self._make.box("lb-stack", note, LinePuzzle(self._make, exercise, judge).box)

    def _ask_if_sure(self, what: str, reveal: Callable[[], None]) -> w.Widget | None:
        """It is noted, so it takes a click in another place."""
        if self._has_passed():
            reveal()
            return None
        self._is_asking = True

        def answer(is_sure: bool) -> None:
            if question not in self.box.children:
                return
            self.box.children, self._is_asking = self.box.children[:-1], False
            if is_sure:
                self._note(solution=True)
                reveal()
            else:
                self._opened -= 1
            self._label()

        question = self._make.box(
            "lb-row lb-tip lb-news",
            self._make.html(_WARNINGS[what]),
            self._make.button("Not yet", lambda: answer(False)),
            self._make.button("Show it, and note that", lambda: answer(True)),
        )
        return question

    def _show_answer(self) -> None:
        self.answer_box.children = (
            self._make.html(_views.model_answer(self._task.model_answer()), "lb-news"),
        )
