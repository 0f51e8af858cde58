"""Panels for the exercises that are answered by clicking."""

from collections.abc import Callable
from functools import partial
from typing import Any

import anywidget
import ipywidgets as w

from loopboard.checking.exercise import OrderLines
from loopboard.checking.judge import check
from loopboard.checking.questions import Choose, ClickCells, FillTable, Question, turns_at
from loopboard.checking.task import Task
from loopboard.checking.verdict import NOT_ATTEMPTED, PASSED, Verdict
from loopboard.course.keeper import Keeper
from loopboard.drawing import Cell
from loopboard.errors import UserError
from loopboard.templating import static, with_code

from ..base.controls import set_class, show
from ..base.grid import ButtonGrid, Look
from .feedback import Arrangement, TaskPanel, views
from .line_puzzle import INSTRUCTIONS, LinePuzzle

_SHORT = 4  # letters


def question_panel(task: Task, workspace: Keeper) -> TaskPanel:
    if task.kind not in _PANELS:
        raise UserError(f"{task.name} is answered with code. Start a cell with %%check {task.name}")
    return _PANELS[task.kind](task, workspace)


class _QuestionPanel(TaskPanel):
    _in_one_breath = True
    _step_label = "Step through it"

    def __init__(self, question: Question, workspace: Keeper) -> None:
        self._question = question
        super().__init__(question, workspace)
        self._help.reopen()
        self._show(Verdict(NOT_ATTEMPTED, question.prompt()))
        show(self._status, "")

    def _arrange(self) -> Arrangement:
        """The question stays put at the top, and the verdict appears under the answer."""
        asked = self.make.html(with_code(self._question.prompt()), "lb-asked")
        return [asked], [self._work], [self._status, self._details]

    def _lay_out(self, answer: w.Widget, leave_out: str = "") -> None:
        self._work.children = (self.make.html(views.setting(self._question, leave_out)), answer)

    def _answer(self, answer: Any) -> None:
        question = self._question
        verdict = question.judge(answer)
        self._workspace.note(question.name, verdict, answer=answer)
        # The stepper gives the answer away, so it waits for a first try.
        steppable = question.code and verdict.status != NOT_ATTEMPTED and question.trace.steps
        self._show(verdict, trace=(lambda: question.trace_for(answer)) if steppable else None)

    def _static_html(self) -> str:
        return str(views.question_picture(self._question, self._standing(), self._result()))


class _ChoicesPanel(_QuestionPanel):
    def __init__(self, question: Choose, workspace: Keeper) -> None:
        super().__init__(question, workspace)
        self._buttons = {
            choice: self.make.button(choice, partial(self._choose, choice), "lb-option")
            for choice in question.choices()
        }
        self._lay_out(self.make.box("lb-row lb-options", *self._buttons.values()))

    def _choose(self, choice: str) -> None:
        self._answer(choice)
        self._buttons[choice].add_class("lb-right" if self.verdict.status == PASSED else "lb-wrong")


class _CellsPanel(_QuestionPanel):
    def __init__(self, question: ClickCells, workspace: Keeper) -> None:
        super().__init__(question, workspace)
        self._rows, self._in_order = question.rows, question.in_order
        self._chosen: list[Cell] = []
        self._grid = self.make.own(ButtonGrid(lambda cell: self._attempt(self._pick, cell)))
        controls = self.make.box(
            "lb-row",
            self.make.button("Check", lambda: self._answer(self._chosen), "lb-primary"),
            self.make.button("Undo", lambda: self._keep(self._chosen[:-1])),
            self.make.button("Clear", lambda: self._keep([])),
        )
        picker = self.make.box("lb-answer lb-picker", self._grid, controls)
        set_class(picker, "lb-flat", question.is_flat)
        self._lay_out(picker, leave_out=question.board_name)
        self._keep([])

    def _pick(self, cell: Cell) -> None:
        if not self._in_order and cell in self._chosen:
            self._keep([other for other in self._chosen if other != cell])
        else:
            self._keep(self._chosen[:-1] if self._chosen[-1:] == [cell] else [*self._chosen, cell])

    def _keep(self, chosen: list[Cell]) -> None:
        self._chosen = chosen

        def look(cell: Cell) -> Look:
            turns, value = turns_at(cell, chosen), str(self._rows[cell[0]][cell[1]])
            if turns and not self._in_order:
                return Look(f"{value}, chosen", ("lb-chosen",), f"{value if value != '*' else ''}✓")
            text = f"{value} #{turns}" if value.isdecimal() else f"{value if value != '*' else ''}#{turns}"
            return Look(f"{value}, click {turns}", ("lb-chosen",), text) if turns else Look(value, (), value)

        self._grid.paint(range(len(self._rows)), range(len(self._rows[0])), look)


class _FieldSender(anywidget.AnyWidget):
    _esm = str(static("widgets.exercises/table.js"))


class _TraceTablePanel(_QuestionPanel):
    def __init__(self, question: FillTable, workspace: Keeper) -> None:
        super().__init__(question, workspace)
        make = self.make
        rows = [
            make.box(
                "lb-cells", *(make.html(views.bold(head)) for head in [question.heading(), *question.columns])
            )
        ]
        self._fields = []
        for label in question.labels():
            fields = [
                make.widget(w.Text, "lb-field", description=question.field_name(name, label))
                for name in question.columns
            ]
            self._fields.append(fields)
            rows.append(make.box("lb-cells", make.html(label), *fields))
        checker = make.button("Check", self._check, "lb-primary lb-key-enter")
        self._on_screen: list[str] = []
        sender = make.widget(_FieldSender, "lb-hidden")
        sender.on_msg(lambda _widget, message, _buffers: setattr(self, "_on_screen", message["texts"]))
        table = make.box("lb-answer", make.box("lb-stack", *rows), make.box("lb-row", checker), sender)
        set_class(table, "lb-long-labels", max(map(len, question.labels())) > _SHORT)
        set_class(
            table, "lb-long-values", any("[" in text for row in question.right_answer() for text in row)
        )
        self._lay_out(table)

    def _check(self) -> None:
        texts, self._on_screen = iter(self._on_screen), []
        self._answer([[next(texts, field.value) for field in row] for row in self._fields])


class _LinesPanel(TaskPanel):
    def __init__(self, exercise: OrderLines, workspace: Keeper) -> None:
        super().__init__(exercise, workspace)

        def judge(source: str) -> None:
            workspace.note(exercise.name, verdict := check(exercise, source), source)
            self._show_code_verdict(exercise, source, verdict)

        record = workspace.progress.get(exercise.name)
        self._puzzle = LinePuzzle(self.make, exercise, judge, record.passing_code or record.code)
        self._work.children = (self._puzzle.box,)
        self._help.reopen()
        if "\n".join(self._puzzle.lines) == record.passing_code:
            self._show(check(exercise, record.passing_code))
        else:
            self._show(
                Verdict(NOT_ATTEMPTED, f"Put these lines in order. {INSTRUCTIONS}", exercise.contract())
            )

    def _static_html(self) -> str:
        return str(views.lines_picture(self._task, self._standing(), self._puzzle.lines, self._result()))


_PANELS: dict[str, Callable[[Any, Keeper], TaskPanel]] = {
    Choose.kind: _ChoicesPanel,
    ClickCells.kind: _CellsPanel,
    FillTable.kind: _TraceTablePanel,
    OrderLines.kind: _LinesPanel,
}
