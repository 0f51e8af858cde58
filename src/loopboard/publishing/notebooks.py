"""lessons/NAME/lesson.md -> notebooks/NAME.ipynb"""

import tempfile
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

_CELL_SECONDS = 60
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def read_lesson(lesson: Path) -> NotebookNode:
    """The lesson as a notebook that hasn't been run."""
    notebook: NotebookNode = jupytext.reads((lesson / "lesson.md").read_text(encoding="utf-8"), fmt="md")
    notebook.metadata = nbformat.from_dict(_METADATA)
    notebook.nbformat_minor = 5
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # random ids would change the file at every build
        cell.metadata.pop("lines_to_next_cell", None)
    return notebook


def execute(notebook: NotebookNode) -> NotebookNode:
    """Run it in an empty folder, keeping only outputs that need no kernel to be read."""
    with tempfile.TemporaryDirectory() as folder:
        NotebookClient(
            notebook,
            timeout=_CELL_SECONDS,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            resources={"metadata": {"path": folder}},
        ).execute()
    notebook.metadata = nbformat.from_dict(_METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET_VIEW, None)
    return notebook


def build(lesson: Path, folder: Path) -> Path:
    target = folder / f"{lesson.name}.ipynb"
    target.write_text(nbformat.writes(execute(read_lesson(lesson))) + "\n", encoding="utf-8", newline="\n")
    return target
