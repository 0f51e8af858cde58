"""lessons/NAME/lesson.md -> notebooks/NAME.ipynb"""

import json
import os
import re
import tempfile
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from loopboard.checking.exercise import Exercise
from loopboard.checking.task import Task
from loopboard.course import content, folder
from loopboard.course.catalog import Catalog
from loopboard.course.marks import without_marks
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson

_CELL_SECONDS = 60
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def read_lesson(lesson: Path, solved: bool = False) -> NotebookNode:
    """The lesson as a notebook that hasn't been run, with each exercise's stub or else its solution."""
    text = (lesson / "lesson.md").read_text(encoding="utf-8")
    notebook: NotebookNode = jupytext.reads(text, fmt="md")
    notebook.metadata = nbformat.from_dict(_METADATA)
    notebook.nbformat_minor = 5
    catalog, cells = Catalog(), []
    checked_files = {file: name for name, file in re.findall(r"^%check (\S+) (\S+)$", text, re.MULTILINE)}
    for cell in without_marks(notebook.cells):
        cells.append(cell)
        cell.metadata.pop("lines_to_next_cell", None)
        match cell.source.split() if cell.cell_type == "code" else ():
            case ["%%check", name]:
                cell.source += f"\n{_code(catalog.find(name), solved)}"
            case ["%%writefile", file]:
                cell.source += f"\n{_code(catalog.find(checked_files[file]), solved)}"
            case ["%question", name] if solved:
                cells.append(nbformat.v4.new_markdown_cell(answer_markdown(catalog.find(name))))
    notebook.cells = cells
    for number, cell in enumerate(cells):
        # Random ids would change the file at every build. An exercise's id outlasts its %%check line.
        checked = re.match(r"%%check (\S+)", cell.source)
        cell.id = f"{content.CHECK_CELL}{checked[1]}" if checked else f"cell-{number}"
    return notebook


def _code(task: Task, solved: bool) -> str:
    assert isinstance(task, Exercise), f"{task.name} takes no code"
    return task.solution if solved else task.starting_code


def answer_markdown(task: Task) -> str:
    block = f"```{task.answer_language}\n{task.model_answer()}\n```"
    return f"**Answer**\n\n{block}\n\n{task.answer_remark()}".strip()


def kernel_environment(course: Path) -> dict[str, str]:
    """Makes a kernel work in this course folder, and type what each cell suggests."""
    return {
        "LOOPBOARD_FOLDER": str(course),
        "PYTHONSTARTUP": str(Path(__file__).with_name("scripted_typing.py")),
    }


def execute(notebook: NotebookNode, course: Path) -> NotebookNode:
    """Run it, keeping only outputs that need no kernel to be read."""
    client = NotebookClient(
        notebook, timeout=_CELL_SECONDS, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    client.execute(env=os.environ | kernel_environment(course))
    notebook.metadata = nbformat.from_dict(_METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET_VIEW, None)
    return notebook


def build(lesson: Path, destination: Path) -> Path:
    target = destination / f"{lesson.name}.ipynb"
    with tempfile.TemporaryDirectory() as course:
        folder.init(Path(course))
        notebook = execute(read_lesson(lesson), Path(course))
    target.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return target


def built_cells(course: Course, lesson: Lesson) -> list[dict[str, Any]]:
    """The lesson's cells as this course's learners get them, with their outputs."""
    path = content.notebooks_folder() / f"{lesson.name}.ipynb"
    cells: list[dict[str, Any]] = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return cells
