"""Notices an exercise's cell that has lost its %%check line, or has an answer typed below %question."""

import re
from collections import Counter
from typing import Any

from IPython.display import display

from loopboard.checking.exercise import Exercise
from loopboard.course import workspace
from loopboard.course.content import CHECK_CELL
from loopboard.course.first_line import typed_answer
from loopboard.templating import macros

from ..base.running_cell import running_cell

_SHORTEST_SIGN = 30  # characters; a shorter piece of code could be anyone's


def mention_lost_line(result: Any) -> None:
    """For IPython's post_run_cell."""
    cell_id, source = running_cell().id, result.info.raw_cell if result and result.info else ""
    if not cell_id or re.search(r"(?im)^\s*%%?\s*(check|question|writefile)\b", source):
        return
    if name := exercise_of(cell_id, source):
        words = (
            f"This cell is the exercise `{name}`, but its first line is missing, so nothing was checked. "
            f"Put `%%check {name}` back at the very top, and run the cell again."
        )
        _show_note(words)


def mention_typed_answer(result: Any) -> None:
    """For IPython's post_run_cell."""
    if result and result.info and result.success and typed_answer(result.info.raw_cell.splitlines()):
        _show_note(
            "What you typed below the `%question` line isn't checked. "
            "Click your answer in the panel above, or fill in its boxes if it has any."
        )


def _show_note(words: str) -> None:
    display({"text/html": str(macros("widgets.base/panel.html").note(words)), "text/plain": words}, raw=True)


def exercise_of(cell_id: str, source: str) -> str | None:
    """By the cell's id; or, in a notebook whose ids don't say, by text that only that exercise has."""
    if cell_id.startswith(CHECK_CELL):
        name = cell_id.removeprefix(CHECK_CELL)
        return name if name in workspace.current().catalog else None
    if not cell_id.startswith("cell-") or len(source) < _SHORTEST_SIGN:
        return None  # a cell that the learner added is theirs, whatever they paste into it
    course = workspace.current()
    exercises = [
        task for lesson in course.catalog.lessons for task in lesson.tasks if isinstance(task, Exercise)
    ]
    comments = {task.name: re.findall(r"(?m)^\s*(#.*)", task.stub) for task in exercises}
    uses = Counter(comment for found in comments.values() for comment in found)
    records = course.progress.records()
    for task in exercises:
        if any(uses[c] == 1 and len(c) >= _SHORTEST_SIGN and c in source for c in comments[task.name]):
            return task.name
        if source.strip() == task.stub or (
            task.name in records and source.strip() == records[task.name].code.strip()
        ):
            return task.name
    return None
