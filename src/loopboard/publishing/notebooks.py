"""Running a lesson's notebook, and the build of lessons/NAME/lesson.md -> notebooks/NAME.ipynb"""

import os
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from loopboard.course import adapting, folder, notebook
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import Cell, written_cells
from loopboard.frontend.sockets import AsyncOnSocketFiles

CELL_SECONDS = 60
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def read_lesson(lesson: Path, solved: bool = False) -> NotebookNode:
    """A built-in lesson, not run, and not yet fitted to any course."""
    written = Lesson.load(lesson)
    cells = adapting.cut_to_first_lines(written_cells(written))
    return as_node(notebook.filled(cells, Course.load(), written, solved))


def as_node(cells: list[Cell]) -> NotebookNode:
    node: NotebookNode = nbformat.reads(notebook.as_json(cells), 4)
    return node


def kernel_environment(course: Path) -> dict[str, str]:
    """Makes a kernel work in this course folder, and type what each cell suggests."""
    return {
        "LOOPBOARD_FOLDER": str(course),
        "PYTHONSTARTUP": str(Path(__file__).with_name("scripted_typing.py")),
    }


def execute(node: NotebookNode, course: Path) -> NotebookNode:
    """Run it, keeping only outputs that need no kernel to be read."""
    client = NotebookClient(
        node, timeout=CELL_SECONDS, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    client.kernel_manager_class = AsyncOnSocketFiles
    client.execute(env=os.environ | kernel_environment(course))
    node.metadata = nbformat.from_dict(notebook.METADATA)
    for cell in node.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET_VIEW, None)
    return node


def build(lesson: Path, destination: Path) -> Path:
    target = destination / f"{lesson.name}.ipynb"
    with tempfile.TemporaryDirectory() as course:
        folder.deliver(Path(course), dict(folder.assignment_files(Course.load())))
        node = execute(read_lesson(lesson), Path(course))
    target.write_text(nbformat.writes(node) + "\n", encoding="utf-8", newline="\n")
    return target
