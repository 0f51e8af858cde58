"""An assignment's steps: which work, which to build next, and a way to see each fault."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from loopboard.marking.assessment import Loss
from loopboard.playing.marks import Marks
from loopboard.templating import macros

from ..base.controls import Controls, show

_views = macros("widgets.workbench/checklist.html")


class ChecklistView:
    def __init__(self, make: Controls, show_me: Callable[[Loss], None]) -> None:
        self._make, self._show_me = make, show_me
        self._losses: list[Loss] = []
        self._rows: list[tuple[w.Box, w.HTML, w.Button]] = []  # kept, and used again after each edit
        self._steps = make.html(_views.waiting(), "lb-steps lb-scrolls")
        self._cause = make.html(classes="lb-why")
        self._faults = make.box("lb-faults")
        findings = make.box("lb-findings lb-scrolls", self._faults, self._cause)
        self.box = make.box("lb-checklist", self._steps, findings)

    def show_stale(self) -> None:
        self.box.add_class("lb-stale")

    def show_marks(self, marks: Marks) -> None:
        self.box.remove_class("lb-stale")
        show(self._steps, _views.steps(marks))
        show(self._cause, _views.cause(marks.cause))
        self._losses = [loss for step in marks.steps for loss in step.losses]
        while len(self._rows) < len(self._losses):
            button = self._make.button("Show me", partial(self._press, len(self._rows)))
            words = self._make.html()
            self._rows.append((self._make.box("lb-fault", button, words), words, button))
        said = [marks.cause.why] if marks.cause else []  # one reason may lie behind several faults
        for loss, (_, words, _) in zip(self._losses, self._rows, strict=False):
            why = None if loss.mistake.why in said else loss.mistake.why
            if why:
                said.append(why)
            show(words, _views.fault(marks.rubric.title_of(loss.item), loss.symptom, why))
        self._faults.children = tuple(row for row, _, _ in self._rows[: len(self._losses)])

    def _press(self, place: int) -> None:
        self._show_me(self._losses[place])
