"""A lesson as a notebook that hasn't been run: with each exercise's stub, or else with its solution."""

import json
import re
from collections.abc import Iterator
from typing import Any

from loopboard.checking.exercise import Exercise
from loopboard.checking.task import Task
from loopboard.course import adapting, content
from loopboard.course.assignment import Assignment
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import Cell, cells_of, new_cell, written_cells
from loopboard.course.marks import without_marks
from loopboard.errors import UserError

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_KEPT_METADATA = ("tags", "editable", "deletable", "raw_mimetype")  # the rest records its author's last run


def cells_for(course: Course, lesson: Lesson, solved: bool = False) -> list[Cell]:
    """A built-in lesson is read from notebooks/, which is quicker than its Markdown."""
    built = content.notebooks_folder() / lesson.notebook
    written = cells_of(built) if not lesson.is_own and built.exists() else written_cells(lesson)
    return filled(adapting.cells_in(course, lesson, written, solved), course, lesson, solved)


def filled(cells: list[Cell], course: Course, lesson: Lesson, solved: bool) -> list[Cell]:
    """From cells in which each exercise has only its first line."""
    for cell, name in adapting.answer_cells(cells):
        cell["source"] += f"\n{_code(_task(name, course, lesson), lesson, solved)}"
    return list(_numbered(_with_answers(without_marks(cells), course, lesson, solved)))


def as_json(cells: list[Cell]) -> str:
    stored = [cell | {"source": cell["source"].splitlines(keepends=True)} for cell in cells]
    notebook = {"cells": stored, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def answer_markdown(task: Task) -> str:
    block = f"```{task.answer_language}\n{task.model_answer()}\n```"
    return f"**Answer**\n\n{block}\n\n{task.answer_remark()}".strip()


def _task(name: str, course: Course, lesson: Lesson) -> Task:
    if name not in course.tasks and name in course.dropped_tasks:
        return course.dropped_tasks[name]
    try:
        return course.find(name)
    except UserError as error:
        raise UserError(f"In lessons/{lesson.name}: {error}") from None


def _code(task: Task, lesson: Lesson, solved: bool) -> str:
    if isinstance(task, Assignment):
        return task.text_of("solution.py" if solved else "starter.py").rstrip()
    if not isinstance(task, Exercise):
        raise UserError(f"In lessons/{lesson.name}, {task.name} takes no code. Write %question {task.name}")
    return task.solution if solved else task.starting_code


def _with_answers(cells: list[Cell], course: Course, lesson: Lesson, solved: bool) -> Iterator[Cell]:
    for cell in cells:
        yield cell
        if cell["cell_type"] == "code":
            for name in re.findall(r"(?m)^%question +([\w-]+)", cell["source"]):
                task = _task(name, course, lesson)
                if solved:
                    yield new_cell("markdown", answer_markdown(task))


def _numbered(cells: Iterator[Cell]) -> Iterator[Cell]:
    """Random ids would change the file at every build. An exercise's id outlasts its %%check line."""
    taken = set()
    for number, cell in enumerate(cells):
        checked = re.match(r"%%check +([A-Za-z0-9_-]{1,58})\s", cell["source"])
        name = (
            f"{content.CHECK_CELL}{checked[1]}" if checked and checked[1] not in taken else f"cell-{number}"
        )
        taken.add(checked and checked[1])
        metadata = {key: value for key, value in cell.get("metadata", {}).items() if key in _KEPT_METADATA}
        clean: dict[str, Any] = new_cell(cell["cell_type"], cell["source"]) | {
            "id": name,
            "metadata": metadata,
        }
        if cell["cell_type"] == "code":
            clean.update(outputs=[], execution_count=None)
        elif cell.get("attachments"):
            clean["attachments"] = cell["attachments"]
        yield clean
