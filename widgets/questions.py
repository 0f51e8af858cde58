"""Panels for the exercises that are answered by clicking."""

from functools import partial
from html import escape
from typing import Any

import ipywidgets as w

from loopboard.checking.cases import is_grid
from loopboard.checking.exercise import OrderLines, Task
from loopboard.checking.questions import Choose, ClickCells, FillTable, Question
from loopboard.checking.showing import question_html, setting_html
from loopboard.checking.verdict import NOT_ATTEMPTED, PASSED, Verdict
from loopboard.course.workspace import Workspace
from loopboard.drawing import with_code
from loopboard.errors import UserError

from .feedback import TaskPanel
from .grid import ButtonGrid, Cell, Look
from .line_puzzle import INSTRUCTIONS, LinePuzzle
from .panel import set_class
from .trace_view import code_html


def question_panel(task: Task, workspace: Workspace) -> TaskPanel:
    kinds: dict[type, Any] = {Choose: _Choices, ClickCells: _Cells, FillTable: _Table, OrderLines: _Order}
    for kind, panel in kinds.items():
        if isinstance(task, kind):
            made: TaskPanel = panel(task, workspace)
            return made
    raise UserError(f"{task.name} is answered with code. Start a cell with %%check {task.name}")


class _QuestionPanel(TaskPanel):
    _in_one_breath = True

    def __init__(self, question: Question, workspace: Workspace) -> None:
        super().__init__(question, workspace, question.answer_text)
        self._question = question
        self._step_button.description = "Step through it"
        self._help.reopen()
        # The question stays put at the top, and the verdict appears under the answer.
        *hidden, head, status, work = self.children[: self.children.index(self._work) + 1]
        rest = self.children[len(hidden) + 3 :]
        self.children = (
            *hidden,
            head,
            self._html(with_code(question.prompt()), "lb-asked"),
            work,
            status,
            *rest,
        )
        self._show(Verdict(NOT_ATTEMPTED, question.prompt()))
        self._status.value = ""

    def _setting_html(self, leave_out: str = "") -> str:
        code = self._question.code
        return setting_html(self._question, code_html(code, None) if code else "", leave_out)

    def _answer(self, answer: Any) -> Verdict:
        question = self._question
        verdict = question.judge(answer)
        self._workspace.note(question.name, verdict)
        # The stepper gives the answer away, so it waits for a first try.
        steppable = question.code and verdict.status != NOT_ATTEMPTED and question.trace.steps
        self._show(verdict, trace=(lambda: question.trace) if steppable else None)
        return verdict

    def _static_html(self) -> str:
        note = f"<p><b>{escape(self._task.title)}</b> (run this cell in JupyterLab to answer)</p>"
        return note + question_html(self._question)


class _Choices(_QuestionPanel):
    def __init__(self, question: Choose, workspace: Workspace) -> None:
        super().__init__(question, workspace)
        self._buttons = {
            c: self._button(c, partial(self._choose, c), "lb-option") for c in question.choices()
        }
        self._work.children = (
            self._html(self._setting_html()),
            self._box("lb-row lb-options", *self._buttons.values()),
        )

    def _choose(self, choice: str) -> None:
        verdict = self._answer(choice)
        self._buttons[choice].add_class("lb-right" if verdict.status == PASSED else "lb-wrong")


class _Cells(_QuestionPanel):
    def __init__(self, question: ClickCells, workspace: Workspace) -> None:
        super().__init__(question, workspace)
        board = question.given[question.board_name]
        self._rows = board if is_grid(board) else [board]
        self._chosen: list[Cell] = []
        self._grid = self._own(ButtonGrid(lambda cell: self._attempt(self._pick, cell)))
        controls = self._box(
            "lb-row",
            self._button("Check", lambda: self._show_answer(), "lb-primary"),
            self._button("Undo", lambda: self._keep(self._chosen[:-1])),
            self._button("Clear", lambda: self._keep([])),
        )
        picker = self._box("lb-stack lb-picker", self._grid, controls)
        set_class(picker, "lb-flat", not is_grid(board))
        self._work.children = (self._html(self._setting_html(question.board_name)), picker)
        self._keep([])

    def _show_answer(self) -> None:
        self._answer(self._chosen)

    def _pick(self, cell: Cell) -> None:
        self._keep(self._chosen[:-1] if self._chosen[-1:] == [cell] else [*self._chosen, cell])

    def _keep(self, chosen: list[Cell]) -> None:
        self._chosen = chosen

        def look(cell: Cell) -> Look:
            turns = ",".join(str(i) for i, at in enumerate(chosen, 1) if at == cell)
            value = str(self._rows[cell[0]][cell[1]])
            text = f"{value if value != '*' else ''}#{turns}"
            return Look(f"{value}, click {turns}", ("lb-chosen",), text) if turns else Look(value, (), value)

        self._grid.paint(range(len(self._rows)), range(len(self._rows[0])), look)


class _Table(_QuestionPanel):
    def __init__(self, question: FillTable, workspace: Workspace) -> None:
        super().__init__(question, workspace)
        self._heads = ["pass", *question.columns]
        self._labels = question.labels()
        self._fields = [
            [
                self._make(w.Text, "lb-field", description=f"{name} in pass {label}")
                for name in question.columns
            ]
            for label in self._labels
        ]
        rows = [self._box("lb-cells", *(self._html(f"<b>{escape(head)}</b>") for head in self._heads))]
        rows += [
            self._box("lb-cells", self._html(n), *row)
            for n, row in zip(self._labels, self._fields, strict=True)
        ]
        check = self._button("Check", self._check, "lb-primary lb-key-enter")
        self._work.children = (
            self._html(self._setting_html()),
            self._box("lb-stack", *rows, self._box("lb-row", check)),
        )

    def _check(self) -> None:
        self._answer([[field.value for field in row] for row in self._fields])


class _Order(TaskPanel):
    def __init__(self, exercise: OrderLines, workspace: Workspace) -> None:
        super().__init__(exercise, workspace, lambda: exercise.solution)

        def judge(source: str) -> None:
            self._show_code_verdict(exercise, source, workspace.check(exercise, source))

        self._puzzle = LinePuzzle(self, exercise, judge)
        self._work.children = (self._puzzle.box,)
        self._help.reopen()
        self._show(Verdict(NOT_ATTEMPTED, f"Put these lines in order. {INSTRUCTIONS}", exercise.contract()))

    def _static_html(self) -> str:
        note = (
            f"<p><b>{escape(self._task.title)}</b> (run this cell in "
            "JupyterLab to put the lines in order)</p>"
        )
        return note + f"<pre>{escape(chr(10).join(self._puzzle.lines))}</pre>"
