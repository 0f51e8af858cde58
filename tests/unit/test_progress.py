import json
import subprocess
import sys

import pytest
from loopboard.widgets import progress

from helpers import control, html_in, sample
from loopboard.course import workspace
from loopboard.course.progress import Progress


def test_a_pass_outlasts_a_later_failure_and_a_restart(tmp_path):
    for passed, code in [(False, "a"), (True, "b"), (False, "c"), (False, "c")]:
        Progress(tmp_path).note_attempt("x", passed, code)
    record = Progress(tmp_path).get("x")
    assert (record.attempts, record.code, record.passing_code, bool(record.passed_at)) == (3, "c", "b", True)


def test_format_1_opens_whole(tmp_path):
    Progress(tmp_path).path.write_text(sample("progress-1.json"), encoding="utf-8")
    Progress(tmp_path).note_attempt("other", True)
    stored = json.loads(Progress(tmp_path).path.read_text(encoding="utf-8"))
    assert json.loads(sample("progress-1.json"))["exercises"].items() <= stored["exercises"].items()


def test_format_1_gives_its_runs_of_failures_and_claims_no_first_answer(tmp_path):
    records = {"x": {"attempts": 3, "code": "c"}, "asked": {"attempts": 1}}
    (saved := Progress(tmp_path)).path.write_text(json.dumps({"format": 1, "exercises": records}), "utf-8")
    assert saved.get("x").failures_in_a_row == 3 and not saved.read().place.exercise
    saved.note_attempt("asked", True, answer="B")
    assert (saved.get("asked").first_answer, saved.get("asked").passing_answer) == ("", '"B"')
    assert json.loads(saved.path.read_bytes())["format"] == 2 and saved.read().carried_over == ["x", "asked"]


def test_a_pass_ends_a_run_of_failures_and_run_all_moves_nothing(tmp_path):
    saved, runs = Progress(tmp_path), []
    for passed, code in [(False, "a"), (False, "a"), (False, "b"), (True, "c"), (False, "d"), (True, "c")]:
        saved.note_attempt("x", passed, code)
        runs.append(saved.get("x").failures_in_a_row)
    assert runs == [1, 1, 2, 0, 1, 0]
    saved.note_help("y", 1, False)
    saved.note_attempt("x", True, "c")
    assert saved.read().place.exercise == "y"


def test_the_notebook_keeps_a_questions_first_answer_and_the_latest_mistake(shell, course):
    question = course.catalog.find("shared-rows")
    wrong, right = next(iter(question.wrong)), question.right_answer()
    shell.run_cell("%question shared-rows")
    for choice in (wrong, right, wrong):
        control(shell.shown[-1], choice).click()
    record = course.progress.get("shared-rows")
    kept = [json.loads(text) for text in (record.first_answer, record.passing_answer, record.answer)]
    assert kept == [wrong, right, wrong]
    shell.run_cell("%%check make-board\nboard = [['*'] * cols] * rows")
    assert course.progress.get("make-board").mistake == "aliased-rows"
    assert "What your instructor can see" in html_in(progress())


def test_processes_that_save_at_once_lose_nothing(tmp_path):
    script = """if True:
        import pathlib, sys
        from loopboard.course.progress import Progress
        progress = Progress(pathlib.Path(sys.argv[1]))
        for i in range(25):
            progress.note_attempt("shared", False)"""
    writers = [subprocess.Popen([sys.executable, "-c", script, tmp_path]) for _ in range(3)]
    assert [writer.wait(60) for writer in writers] == [0, 0, 0]
    assert Progress(tmp_path).get("shared").attempts == 75


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": 1, "exer', b"[]", b"\xff\x00", b'{"format": 1, "exercises": {"x": {"code": 5}}}'],
)
def test_a_damaged_file_is_kept_and_reported(tmp_path, damage):
    saved = Progress(tmp_path)
    saved.path.write_bytes(damage)
    assert saved.records() == {} and "damaged" in saved.notice
    saved.note_attempt("x", True)
    assert "loopboard-progress-damaged-1.json" in saved.notice and Progress(tmp_path).get("x").passed_at
    assert (tmp_path / "loopboard-progress-damaged-1.json").read_bytes() == damage


@pytest.mark.parametrize(
    ("text", "mode", "reason"),
    [('{"format": 3}', 0o600, "newer"), ('{"format": 1, "exercises": {}}', 0o400, "read-only")],
)
def test_a_file_that_must_stay_is_left_alone_and_the_work_is_saved_later(tmp_path, text, mode, reason):
    saved = Progress(tmp_path)
    saved.path.write_text(text, encoding="utf-8")
    saved.path.chmod(mode)
    saved.note_attempt("x", True, "code")
    assert reason in saved.notice and saved.get("x").code == "code"
    assert saved.path.read_text(encoding="utf-8") == text
    saved.path.chmod(0o600)
    saved.path.unlink()
    saved.note_attempt("y", True)
    assert Progress(tmp_path).records().keys() == {"x", "y"}


def test_a_notebook_in_a_subfolder_shares_the_courses_progress(tmp_path, monkeypatch):
    (tmp_path / ".loopboard").mkdir()
    (tmp_path / "week1").mkdir()
    monkeypatch.chdir(tmp_path / "week1")
    monkeypatch.delenv("LOOPBOARD_FOLDER")
    assert workspace.current().folder.samefile(tmp_path)


def test_the_page_says_what_is_next_and_saves_a_report(course):
    course.progress.note_attempt("make-board", False, "print('<script>')")
    page = progress()
    assert "05-boards.ipynb" in page.message and "Build a board: tried" in html_in(page)
    assert page._pack(saved=True) is None and "Type your name" in page.message
    control(page, "Your name").value = "Zoë <b>"
    assert page._pack(saved=False) and "as you last saved them" in page.message
    report = (course.folder / "loopboard-report.html").read_text(encoding="utf-8")
    assert "Zoë &lt;b&gt;" in report and "&lt;script&gt;" in report


def test_the_foot_of_a_lesson_says_what_is_left_in_it_and_keeps_up(course):
    first, *others = (task for task in course.catalog.lessons[2].tasks if not task.extra)
    page = progress("02-loops")
    assert f'data-lb-open="02-loops.ipynb" data-lb-task="{first.name}">{first.title}' in html_in(page)
    for task in others:
        course.progress.note_attempt(task.name, True)
    assert page.message == "This lesson has 1 exercise left to pass."
    course.progress.note_attempt(first.name, True)
    assert "finished this lesson" in page.message and 'Go on with:</b> <a href="03-one-row.ipynb"' in html_in(
        page
    )


def test_the_name_is_kept_and_a_download_is_told_as_past(course):
    control(progress(), "Your name").value = "Zoë"
    page = progress()
    assert control(page, "Your name").value == "Zoë"
    assert page._pack(saved=True) and "was sent" in page.message
