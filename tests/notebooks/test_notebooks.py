"""nbval runs each committed notebook and compares its outputs; these cover what it can't see."""

import nbformat
import pytest

from loopboard.course import content
from loopboard.publishing.notebooks import build, read_lesson


def essentials(notebook):
    return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]


def test_there_is_one_notebook_for_each_lesson():
    assert [path.stem for path in content.notebooks()] == [path.name for path in content.lessons()] != []


@pytest.mark.parametrize("lesson", content.lessons(), ids=lambda path: path.name)
def test_the_notebook_is_in_step_and_static(lesson):
    path = content.notebooks_folder() / f"{lesson.name}.ipynb"
    notebook = nbformat.read(path, 4)
    assert essentials(notebook) == essentials(read_lesson(lesson)), "run: python -m loopboard.publishing"
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    text = path.read_text(encoding="utf-8")
    assert "jupyter.widget" not in text
    assert "<table" in text or not counts, "a notebook with code keeps its static pictures"
    assert "nbval" not in text.lower(), "no cell may be excused from nbval"
    assert "UsageError" not in text, "an unknown magic"


def test_the_build_repeats_itself(tmp_path):
    built = build(content.lessons()[0], tmp_path)
    assert built.read_bytes() == (content.notebooks_folder() / built.name).read_bytes()
