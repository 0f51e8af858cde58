"""One slip that hides the rest is found, and changes no mark."""

import json

import pytest

from helpers import loopboard, sample
from loopboard.course.catalog import assignments
from loopboard.games.registry import explain, mark
from loopboard.marking import feedback
from loopboard.marking.assessment import Assessment

QUEENS, STRATAGEM = (assignments()[name].rubric for name in ("angry-queens", "stratagem"))


def spoilt(rubric, old, new):
    source = sample(f"bases/{rubric.game}.py")
    return source.replace(old, new, 1), source.count("\n", 0, source.index(old)) + 1


def explained(rubric, source):
    assessment = mark(rubric, source)
    before = assessment.status, rubric.award(assessment)
    explain(rubric, source, {}, assessment)
    assessment = Assessment.from_json(assessment.to_json())
    assert (assessment.status, rubric.award(assessment)) == before
    return assessment


@pytest.mark.parametrize(
    ("rubric", "old", "new"),
    [
        (QUEENS, "if safe:", "if saef:"),
        (QUEENS, "if safe:", "if safe"),
        (QUEENS, 'board[row][col] = "Q"', 'board[row][col] == "Q"'),
        (QUEENS, "placed -= 1", "placed += 1"),
        (QUEENS, "0 <= r < n", "0 < r < n"),
        (STRATAGEM, "board[to_row][to_col] = True", "board[to_row][to_col] = true"),
        (STRATAGEM, "board[over_row][over_col] = False", "board[over_row][over_col] == False"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_is_mended_to_full_marks(rubric, old, new):
    source, line = spoilt(rubric, old, new)
    suggestion = str(feedback.if_mended(rubric, explained(rubric, source)))
    most = rubric.automatic_points
    assert suggestion == f"With line {line} mended, this earns {most} of {most}."


def test_the_cause_is_stated_once_and_first_with_what_it_costs_under_it():
    assessment = explained(QUEENS, sample("programs/angry-queens/04_aliased_rows.py"))
    _points, fault, *rest = feedback.details_text(QUEENS, assessment).split("\n\n")
    assert fault.startswith('Cause: `[["*"] * n] * n` on line 21') and "Cause" not in "".join(rest)
    assert all("♛" in loss.evidence.actual[3] for loss in assessment.losses)
    for item in ("display", "only-safe", "row", "diagonal", "win", "replay"):
        assert QUEENS.title_of(item) in fault


def test_no_cause_is_given_for_what_was_never_written():
    assessment = explained(QUEENS, sample("weak-programs/angry-queens/one_move.py"))
    assert not assessment.cause and "Cause" not in feedback.details_text(QUEENS, assessment)


def test_the_starters_own_break_is_no_slip():
    source, _ = spoilt(QUEENS, "\n    # Step 8", f"        {QUEENS.scaffolding[0]}\n    # Step 8")
    assessment = explained(QUEENS, source)
    assert assessment.losses and not assessment.cause


def test_the_instructor_gets_the_suggestion_and_the_student_does_not(tmp_path):
    (tmp_path / "in").mkdir()
    source, line = spoilt(QUEENS, "if safe:", "if saef:  # <b>")
    (tmp_path / "in/ann.py").write_text(source, encoding="utf-8")
    (tmp_path / "rubric.toml").write_text("[points]\ndiagonal = 10\n", encoding="utf-8")
    out = tmp_path / "out"
    done = loopboard(
        "grade", "angry-queens", tmp_path / "in", "--out", out, "--rubric", tmp_path / "rubric.toml"
    )
    assert "The marks are ready" in done.stdout
    (entry,) = json.loads((out / "grades.json").read_text(encoding="utf-8"))["submissions"]
    assert (entry["score"], entry["if_mended"]["score"], entry["if_mended"]["lines"]) == (11, 49, [line])
    assert "diagonal" in entry["not_reached"]
    page = (out / "class.html").read_text(encoding="utf-8")
    assert f"With line {line} mended, this earns 49 of 49." in page and "# &lt;b&gt;" in page
    assert "mended" not in (out / entry["feedback"]).read_text(encoding="utf-8")


def test_the_program_is_found_behind_a_launcher_and_in_odd_notebooks(tmp_path):
    game = sample("bases/queens.py")
    cell = {"cell_type": "code", "source": [game]}
    files = {
        "ann/queens.py": game,
        "ann/run.py": "import queens\n",
        "bob/twice.ipynb": json.dumps({"cells": [cell, cell]}),
        "cy/saved-as.ipynb.json": json.dumps({"cells": [cell]}),
    }
    for name, text in files.items():
        (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    loopboard("grade", "angry-queens", tmp_path / "in", "--out", tmp_path / "out")
    entries = json.loads((tmp_path / "out/grades.json").read_text(encoding="utf-8"))["submissions"]
    marks = {(entry["student"], entry["score"], len(entry["flags"])) for entry in entries if entry["score"]}
    assert marks == {("ann", 46, 0), ("bob", 46, 0), ("cy", 46, 0)}
    assert loopboard("check", "angry-queens", tmp_path / "in/ann/run.py").returncode == 0
