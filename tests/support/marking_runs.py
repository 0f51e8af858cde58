"""`loopboard grade` in this process, and decisions.csv as an instructor edits it."""

import copy
import csv
import io
import json
from pathlib import Path

import pytest

from helpers import sample
from loopboard.classroom import batch
from loopboard.classroom.outputs.decks import Decks
from loopboard.cli import main

GOOD, HALF, DEF = (
    sample(f"programs/angry-queens/{n}.py") for n in ("01_correct", "05_one_diagonal", "12_uses_def")
)
LOST = "import a_package_that_is_not_here"  # so it goes to review
SHEET = Path("out/decisions.csv")
_marked = {}


@pytest.fixture(autouse=True)
def here_and_marked_once(tmp_path, monkeypatch):
    """The real marker's result for each program is shared between tests. Slides and steppers are left out."""
    monkeypatch.chdir(tmp_path)
    real = batch.mark

    def mark(rubric, source, *others):
        if (rubric.name, source) not in _marked:
            _marked[rubric.name, source] = real(rubric, source, *others)
        return copy.deepcopy(_marked[rubric.name, source])

    monkeypatch.setattr(batch, "mark", mark)
    monkeypatch.setattr(batch.Steppers, "record", lambda *_: None)
    monkeypatch.setattr(Decks, "write", lambda *_: None)


def read(name):
    return Path("out", name).read_text(encoding="utf-8-sig")


def run(*arguments, assignment="angry-queens"):
    return main(["grade", assignment, *map(str, arguments), "--out", "out"])


def grade(*arguments, **options):
    """The entries of grades.json, by file."""
    assert run(*arguments, **options) == 0
    return {entry["file"]: entry for entry in json.loads(read("grades.json"))["submissions"]}


def totals(*arguments, **options):
    return {entry["student"]: entry["total"] for entry in grade(*arguments, **options).values()}


def table(answers=None):
    """The rows of decisions.csv under their headings, with these answers put in, by student or by file."""
    rows = list(csv.DictReader(io.StringIO(read(SHEET.name))))
    answers = answers or {}
    rows = [row | answers.get(row["file"], answers.get(row["student"], {})) for row in rows]
    heads = list(dict.fromkeys(head for row in rows for head in row))
    return [heads, *([row.get(head, "") for head in heads] for row in rows)]


def save(rows, delimiter=",", encoding="utf-8"):
    with SHEET.open("w", encoding=encoding, errors="replace", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)


def decide(answers, delimiter=",", encoding="utf-8"):
    save(table(answers), delimiter, encoding)
