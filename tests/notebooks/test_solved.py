"""Each lesson, worked through by a learner who gets everything right."""

import json
import re

import nbformat
import pytest

from helpers import control, press, walk
from loopboard.checking.exercise import OrderLines
from loopboard.checking.questions import Choose, ClickCells, FillTable
from loopboard.course import folder
from loopboard.course.catalog import Catalog
from loopboard.publishing import pack
from loopboard.publishing.notebooks import execute

LESSONS = Catalog().lessons
SOLVED = dict(pack.solved_files())
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


@each_lesson
def test_the_solved_notebook_runs_and_passes_its_checks(lesson, tmp_path):
    folder.deliver(tmp_path, SOLVED)
    notebook = execute(nbformat.read(tmp_path / f"{lesson.name}.ipynb", 4), tmp_path)
    checked = re.findall(r"(?m)^%%?check (\S+)", "\n".join(cell.source for cell in notebook.cells))
    records = json.loads((tmp_path / "loopboard-progress.json").read_text(encoding="utf-8"))["exercises"]
    assert {name for name, record in records.items() if record["passed_at"]} == set(checked)
    assert "wants a line" not in json.dumps(notebook), "an input() went unanswered"


@each_lesson
def test_each_question_can_be_passed_by_clicking(lesson, shell):
    for task in lesson.tasks:
        if not isinstance(task, Choose | ClickCells | FillTable | OrderLines):
            continue
        shell.run_cell(f"%question {task.name}").raise_error()
        panel = shell.shown[-1]
        if isinstance(task, Choose):
            assert task.wrong
            for choice, reply in task.wrong.items():
                assert reply in press(panel, choice)
            press(panel, task.right_answer())
        elif isinstance(task, ClickCells):
            for row, col in task.right_answer():
                panel._grid.buttons[row][col].click()
            press(panel, "Check")
        elif isinstance(task, FillTable):
            for label, values in zip(task.labels(), task.right_answer(), strict=True):
                for name, value in zip(task.columns, values, strict=True):
                    control(panel, f"{name} in pass {label}").value = value
            press(panel, "Check")
        else:
            press(panel, "Check this order")
            assert panel.verdict.status == "failed", "the shuffled order must not be right already"
            lines = [part for part in walk(panel) if "lb-line" in part._dom_classes]
            for place, wanted in enumerate(task.solution.splitlines()):
                if (found := panel._puzzle.lines.index(wanted, place)) != place:
                    lines[found].click()
                    lines[place].click()
            press(panel, "Check this order")
        assert panel.verdict.status == "passed", task.name
