"""A lesson's cells as its author wrote them, in Markdown or in a notebook."""

import json
from typing import Any

from loopboard.course.lesson import Lesson
from loopboard.errors import UserError
from loopboard.storage import read_text

Cell = dict[str, Any]  # as in a notebook's JSON, with its source as one string


def written_cells(lesson: Lesson) -> list[Cell]:
    """With their marks, metadata, attachments and stored outputs."""
    path = lesson.source
    if path is None:
        raise UserError(f"lessons/{lesson.name} needs a lesson.md or a lesson.ipynb.")
    text = read_text(path)
    if path.suffix == ".md":
        import jupytext  # slow to import, and the site lacks it

        text = json.dumps(jupytext.reads(text, fmt="md"))
    return [cell | {"source": "".join(cell["source"])} for cell in json.loads(text)["cells"]]
