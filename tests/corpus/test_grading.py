"""`loopboard grade`: what goes in, and what comes out."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import nbformat
import pytest

from classes import write
from helpers import SAMPLES, sample
from loopboard.classroom import batch, collecting
from loopboard.cli import main
from marking_runs import DEF, GOOD, HALF, LOST, decide, grade, read


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def notebook(*cells):
    return nbformat.writes(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))))


def test_every_file_is_marked_or_has_its_reason():
    accented = GOOD.replace("Welcome", "Hé")
    top, _, rest = GOOD.partition("again = ")
    marked = {
        "bom.py": "\ufeff" + GOOD.replace("\n", "\r\n"),
        "wide.py": accented.encode("utf-16"),
        "windows.PY": accented.encode("cp1252"),
        "listing.txt": GOOD,
        "cells.ipynb": notebook("%load_ext loopboard.widgets", top, "again = " + rest),
        "checked.ipynb": notebook("%question first-guess", "n = 1 / 0", f"%%check angry-queens\n{GOOD}"),
        "ann/main.py": GOOD.replace("again = ", "from words import YES\nagain = ", 1).replace(
            '== "y"', "== YES"
        ),
    }
    reasons = {
        "ann/words.py": ("YES = 'y'", "imports it"),
        "Queens.java": ("public class Queens {}", "Java"),
        "renamed.py": ("public class Queens {}", "Java"),
        "broken.py": ("if (", "syntax error"),
        "empty.py": ("", "no code"),
        "essay.pdf": (b"%PDF\0", "isn't a Python"),
        "torn.ipynb": ('{"cells": [', "can be read"),
        "torn.zip": (b"PK", "can be read"),
        "bob/a.py": (GOOD, "two candidates"),
        "bob/b.py": (HALF, "two candidates"),
    }
    clutter = {"__MACOSX/._bom.py": b"\0", ".DS_Store": b"\0"}
    write(
        {
            f"class/{name}": text
            for name, text in (marked | clutter | {n: r[0] for n, r in reasons.items()}).items()
        }
    )
    grades = grade("class")
    assert {name for name, entry in grades.items() if entry["score"] == 46} == set(marked)
    assert grades.keys() == marked.keys() | reasons.keys()
    for name, (_, words) in reasons.items():
        assert (grades[name]["status"], grades[name]["score"]) == ("unmarked", None) and words in grades[
            name
        ]["reason"]

    decide({"bob/b.py": {"use": "yes"}})
    assert grade("class")["bob/b.py"]["score"] == 42.5


def test_a_program_with_a_coding_line_is_marked():
    grades = grade(str(SAMPLES / "classes/coding-line")).values()
    assert [(entry["score"], entry["flags"]) for entry in grades] == [(46, [])] * 3


def test_files_of_one_name_stay_apart():
    write({"a/main.py": GOOD, "b/main.py": HALF})
    for paths in (["a", "b"], ["a/main.py", "b/main.py"]):
        entries = grade(*paths).values()
        assert [e["score"] for e in entries] == [46, 42.5] and len({e["feedback"] for e in entries}) == 2


@pytest.mark.parametrize("member", ["../out.py", "/tmp/out.py", "C:\\out.py", "a\\..\\..\\out.py", "huge.py"])
def test_a_dangerous_zip_is_refused(member, capsys, monkeypatch):
    monkeypatch.setattr(collecting, "MOST_UNPACKED", 100_000)
    bad = zipped({member: "#" * (200_000 if member == "huge.py" else 1)})
    write({"bad.zip": bad, "class/bad.zip": bad, "class/good.py": GOOD})
    assert main(["grade", "angry-queens", "bad.zip", "--out", "out"]) == 2
    assert "refused" in capsys.readouterr().err
    assert [entry["status"] for entry in grade("class").values()] == ["unmarked", "graded"]


def test_decisions_survive_a_regrade():
    write({"class/def.py": DEF, "class/half.py": HALF, "class/lost.py": LOST})
    first = grade("class")
    assert (first["def.py"]["score"], first["def.py"]["total"]) == (46, 50)
    assert (
        first["def.py"]["flags"] == [{"rule": "functions", "line": 2}] and first["lost.py"]["total"] is None
    )
    answers = {
        "def.py": {"zero": "Yes"},
        "half.py": {"style": "1,5", "comment": "Très <b>"},
        "lost.py": {"total": "7"},
    }
    decide(answers, ";", "cp1252")  # as a European Excel saves it
    grade("class/def.py")  # the others' rows must outlast their absence
    write({"again.zip": zipped({"week/def.py": DEF, "week/half.py": HALF, "week/lost.py": LOST})})
    grades = grade("again.zip")
    assert [entry["total"] for entry in grades.values()] == [0, 44, 7]
    assert "Très &lt;b&gt;" in read(grades["week/half.py"]["feedback"])
    assert "Nothing needs review" in read("class.html")

    write({"again.zip": zipped({"week/def.py": GOOD, "week/half.py": HALF})})
    assert grade("again.zip")["week/def.py"]["total"] == 0 and "has changed since" in read("class.html")


def test_a_slip_in_the_decisions_is_named_and_left_alone(capsys):
    write({"a.py": GOOD})
    grade("a.py")
    decide({"a.py": {"style": "good"}})
    before = read("decisions.csv")
    assert main(["grade", "angry-queens", "a.py", "--out", "out"]) == 2
    assert "row 2: style" in capsys.readouterr().err and read("decisions.csv") == before


def test_students_text_stays_text():
    name = "=1+1" if os.name == "nt" else "=1+1<script>"
    write({f"class/{name}.py": HALF.replace("Welcome", "<script>"), "class/007.py": GOOD})
    grades = grade("class")
    assert [row[0] for row in csv.reader(io.StringIO(read("grades.csv")))] == ["student", "'007", f"'{name}"]
    page, overview = read(grades[f"{name}.py"]["feedback"]), read("class.html")
    assert page.count("<script") == 1 and "<script" not in overview  # the one is the stepper's
    assert "<kbd>1 0</kbd>" in page
    assert 'href="lessons/08-diagonals.html#/' in overview and "Walk a direction" in read(
        "lessons/08-diagonals.html"
    )


def test_a_rubric_file_changes_the_points_without_marking_again(monkeypatch, capsys):
    write({"half.py": HALF, "abc.py": sample("programs/angry-queens/10_crash_abc.py")})
    grade("half.py", "abc.py")
    monkeypatch.setattr(batch, "mark", None)
    write(
        {"mine.toml": "crash_on_letters = 1\n[points]\ndiagonal = 10", "bad.toml": "[points]\ndiagonals = 1"}
    )
    assert [e["score"] for e in grade("half.py", "abc.py", "--rubric", "mine.toml").values()] == [44, 48]
    assert main(["grade", "angry-queens", "half.py", "--out", "out", "--rubric", "bad.toml"]) == 2
    assert "no use for diagonals" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="a test can't press Ctrl-C there")
def test_ctrl_c_keeps_finished_marks_and_a_rerun_goes_on(monkeypatch):
    write({f"class/s{i:02}.py": f"{GOOD}# {i}" for i in range(24)})
    process = subprocess.Popen(
        [sys.executable, "-m", "loopboard", "grade", "angry-queens", "class", "--out", "out", "--jobs", "1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while len(list(Path("out").glob(".loopboard/*/p*.json"))) < 2:
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    said = process.communicate(timeout=60)[0]
    assert b"Traceback" not in said and b"a decision from you" not in said and process.returncode == 130
    left = [entry["status"] for entry in json.loads(read("grades.json"))["submissions"]].count("unmarked")
    assert 0 < left <= 22

    marked, real = [], batch.mark
    monkeypatch.setattr(batch, "mark", lambda *arguments: marked.append(1) or real(*arguments))
    assert {entry["score"] for entry in grade("class").values()} == {46} and len(marked) == left
