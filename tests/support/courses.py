"""Instructors' courses, made in a test's folder."""

import json
import re
from urllib.parse import unquote

import nbformat

CORNERS = """
from loopboard.checking import Exercise, Wrong, all_boards

EXERCISES = [
    Exercise(
        "top-left",
        "Read the corner",
        cases=[{"board": board} for board in all_boards()],
        result="corner",
        solution="first_row = board[0]\\ncorner = first_row[0]",
        wrong=[Wrong("index-error", "board[9]", instead_of="board[0]")],
    )
]
"""


def markdown(title, *code):
    return "\n\n".join([f"# {title}", *(f"```python\n{cell}\n```" for cell in code)]) + "\n"


def saved_notebook(title, *code):
    """As JupyterLab leaves it after a run."""
    output = nbformat.v4.new_output("stream", text="from the author's run")
    cells = [nbformat.v4.new_code_cell(cell, outputs=[output], execution_count=1) for cell in code]
    return nbformat.writes(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(f"# {title}"), *cells])
    )


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def settings(lessons, more=""):
    return {"loopboard.toml": f'format = 2\ntitle = "Mine"\nlessons = {json.dumps(lessons)}\n{more}\n'}


def text_of(notebook):
    cells = json.loads(notebook.read_bytes())["cells"]
    return "\n\n".join("".join(cell["source"]) for cell in cells)


def broken_links(folder):
    pages = [(path, text_of(path)) for path in folder.glob("*.ipynb")]
    pages += [(path, path.read_text(encoding="utf-8")) for path in folder.glob("assignments/*.md")]
    return [
        (path.name, target)
        for path, text in pages
        for target in re.findall(r"\]\(([\w./%-]+\.\w+)[#)]", text)
        if not (path.parent / unquote(target)).exists()
    ]
