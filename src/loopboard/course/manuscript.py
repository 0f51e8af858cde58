"""A lesson's cells as its author wrote them, in Markdown or in a notebook."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from loopboard.checking.exercise import Exercise
from loopboard.course.assignment import Assignment
from loopboard.course.content import program_file
from loopboard.course.lesson import Lesson
from loopboard.errors import UserError
from loopboard.storage import read_text

Cell = dict[str, Any]  # as in a notebook's JSON, with its source as one string
_LESSON_FILES = ("exercises.py", "practice.py", "plan.md", "lesson.md", "lesson.ipynb")


def written_cells(lesson: Lesson) -> list[Cell]:
    """With their marks, metadata, attachments and stored outputs."""
    return cells_of(lesson.source) if lesson.source else _only_the_exercises(lesson)


def cells_of(path: Path) -> list[Cell]:
    text = read_text(path)
    try:
        notebook = _from_markdown(text) if path.suffix == ".md" else json.loads(text)
        return [
            cell | {"cell_type": str(cell["cell_type"]), "source": "".join(cell["source"])}
            for cell in notebook["cells"]
        ]
    except Exception as error:  # jupytext passes on those of its YAML and JSON readers
        if path.suffix == ".md":
            raise UserError(f"{path} can't be read as a lesson: {' '.join(str(error).split())}") from None
        raise UserError(f"{path} can't be read as a notebook. Open it in JupyterLab, and save it.") from None


def _from_markdown(text: str) -> Any:
    import jupytext  # slow to import, and the site lacks it

    return jupytext.reads(text, fmt="md")


def new_cell(kind: str, source: str) -> Cell:
    return {"cell_type": kind, "metadata": {}, "source": source}


def _only_the_exercises(lesson: Lesson) -> list[Cell]:
    """For a lesson that has no text."""
    cells = [new_cell("markdown", f"# {lesson.title}"), new_cell("code", "%load_ext loopboard.widgets")]
    for task in lesson.tasks:
        line = f"%%check {task.name}" if task.kind == Exercise.kind else f"%question {task.name}"
        if isinstance(task, Assignment):
            line = f"%check {task.name} {program_file(task.name)}"
        elif isinstance(task, Exercise):
            cells.append(new_cell("markdown", f"**{task.title}.** {task.contract()}"))
        cells.append(new_cell("code", line))
    return cells


def files_named(folder: Path, texts: Iterable[str]) -> dict[str, Path]:
    """The pictures, data and modules in a lesson's folder that these texts name. Others stay private."""
    text = "\n".join(texts).replace("%20", " ")
    imported = {f"{name}.py" for name in re.findall(r"(?m)^\s*(?:import|from)\s+(\w+)", text)}
    quoted = re.findall(r"""["'<(]([^"'<>()\n#]{1,150}\.\w+)(?=["'>)#\s])""", text)
    played = re.findall(r"(?m)^%(?:play|run|trace) +(\S+\.py)\b", text)
    written = re.findall(r"(?m)^%%writefile +(\S+)", text)  # its author's run left their answer there
    names = {name.removeprefix("./") for name in (*quoted, *imported, *played)} - {*_LESSON_FILES, *written}
    inside = (name for name in sorted(names) if not re.search(r"^[/.]|\.\.|[\\:\0]", name))
    return {name: folder / name for name in inside if os.path.isfile(folder / name)}
