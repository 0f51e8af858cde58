"""`loopboard homework --watch`, and letting an instructor read a learner's folder."""

import json
import os
import shutil
import socket
import subprocess
import sys

import pytest
from loopboard.widgets import progress

from helpers import SAMPLES, html_in
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.poll import poll_of
from loopboard.classroom.homework.room import Room
from loopboard.classroom.homework.watching import Watcher
from loopboard.course.course import Course
from loopboard.course.progress import FILE_NAME, Progress
from loopboard.errors import UserError
from loopboard.frontend import sharing
from loopboard.running.runner import Program

COURSE = Course.load()
HOMEWORK = Homework(COURSE, ["00", "05"])


@pytest.fixture
def seat(tmp_path):
    def make(name):
        (folder := tmp_path / "homes" / name / "loopboard-course").mkdir(parents=True)
        return Progress(folder)

    (tmp_path / "homes").mkdir()
    return make


@pytest.fixture
def look(tmp_path, seat):
    watcher = Watcher(HOMEWORK, [tmp_path / "homes"], tmp_path / "out")

    def update():
        watcher.update()
        stored = json.loads((tmp_path / "out/homework.json").read_text(encoding="utf-8"))
        assert stored["self_reported"]
        return {student["student"]: student for student in stored["students"]}

    return update


def test_it_follows_each_learner_and_a_third_failure(seat, look):
    assert look() == {}
    ann, bo = seat("ann"), seat("bo")
    bo.note_attempt("far-corner", True, "corner = 1")
    for tries in (1, 2, 3):
        ann.note_attempt("make-board", False, f"board = {tries}")
        assert look()["ann"]["stuck"] == (["make-board"] if tries == 3 else [])
    assert {name: student["at"] for name, student in look().items()} == {
        "ann": "make-board",
        "bo": "far-corner",
    }
    assert (look()["bo"]["self_reported"], look()["bo"]["mark"]) == (["far-corner"], None)
    ann.note_attempt("make-board", True, "board = 4")
    assert look()["ann"]["stuck"] == []


def test_a_file_is_whole_for_a_browser_that_measured_the_one_before(seat, tmp_path):
    ann = seat("ann")
    ann.note_attempt("last-square", False, answer="board[3][5]")
    watcher = Watcher(HOMEWORK, [tmp_path / "homes"], tmp_path / "out")
    watcher.update()
    files = [*(tmp_path / "out").glob("*.html"), *(tmp_path / "out/live").iterdir()]
    assert len(files) == 5
    measured = {file: file.stat().st_size for file in files}
    first_texts = {file: file.read_bytes().rstrip() for file in files}
    for tries in range(3):
        ann.note_attempt("make-board", False, f"board = {tries}", mistake="aliased-rows")
    watcher.update()
    watcher.stop()
    for file, size in measured.items():
        assert first_texts[file] != file.read_bytes().rstrip()
        assert len(file.read_bytes().rstrip()) <= size == file.stat().st_size, file.name


def test_it_runs_no_learners_code_opens_no_port_and_changes_no_folder(seat, look, tmp_path, monkeypatch):
    ann = seat("ann")
    ann.note_attempt("make-board", True, "board = 'learner'")
    (ann.path.parent / "exercises.py").write_text("board = 'learner'", encoding="utf-8")
    before = {path: path.stat().st_mtime_ns for path in (tmp_path / "homes").rglob("*")}
    compiled, prepare = [], Program.__init__
    monkeypatch.setattr(Program, "__init__", lambda *a, **k: compiled.append(a[1]) or prepare(*a, **k))
    monkeypatch.delattr(socket, "socket")
    monkeypatch.delattr(subprocess, "Popen")
    assert look()["ann"]["exercises"]["make-board"] == "passed"
    assert not any("learner" in source for source in compiled)
    assert before == {path: path.stat().st_mtime_ns for path in (tmp_path / "homes").rglob("*")}
    assert "Self-reported" in (tmp_path / "out/homework.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 2, "exerc', b"[]", b"[" * 10**5, b'{"format": 3}', b" " * 3 * 10**6], ids=len
)
def test_a_half_written_file_leaves_the_last_reading_on_show(seat, look, damage):
    ann = seat("ann")
    ann.note_attempt("make-board", True, "board = 1")
    whole = ann.path.read_bytes()
    look()
    ann.path.write_bytes(damage)
    assert look()["ann"]["passed"] == 1 and "from before that" in look()["ann"]["notes"][0]
    ann.path.write_bytes(whole)
    assert look()["ann"]["notes"] == []


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_what_cannot_be_read_is_said_and_stops_nobody_else(seat, look, tmp_path, monkeypatch):
    ann, link, pipe, shut = map(seat, ("ann", "link", "pipe", "shut"))
    for each in (ann, shut):
        each.note_attempt("make-board", True, "board = 1")
    link.path.symlink_to(ann.path)
    os.mkfifo(pipe.path)
    really_open = os.open

    def refusing(path, *rest, **options):  # as root may read anything
        if path == shut.path:
            raise PermissionError(13, "Permission denied")
        return really_open(path, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refusing)
        seen = {name: (student["passed"], len(student["notes"])) for name, student in look().items()}
    assert seen == {"ann": (1, 0), "link": (0, 1), "pipe": (0, 1), "shut": (0, 1)}
    assert "Not begun" not in (tmp_path / "out/homework.html").read_text(encoding="utf-8")
    assert look()["shut"]["passed"] == 1


def test_released_progress_shows(seat, look):
    shutil.copy(SAMPLES / "released" / FILE_NAME, seat("ann").path)
    assert look()["ann"]["self_reported"] == ["first-guess", "count-squares"]


def test_two_of_one_name_stay_apart_and_the_instructor_is_left_out(seat, look, tmp_path, monkeypatch):
    for name in ("monday/ann", "friday/ann", "teacher"):
        seat(name)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path / "homes/teacher")
    room = Room(HOMEWORK, [tmp_path / "homes"], tmp_path / "out")
    room.look()
    assert [result.name for result in room.results()] == ["friday/ann", "monday/ann"]


def test_the_poll_counts_first_answers_and_shows_nothing_that_names_anyone(seat, look, tmp_path):
    question = COURSE.find("last-square")
    table = next(task for task in COURSE.tasks.values() if task.kind == "trace-table")
    for name, first in (("Zelda", "board[3][5]"), ("Yusuf", "board[3][5]"), ("Xavi", question.right)):
        each = seat(name)
        each.note_attempt(question.name, first == question.right, answer=first)
        each.note_attempt(question.name, True, answer=question.right)
        each.note_attempt(table.name, False, answer=[[name] * len(row) for row in table.right_answer()])
    seat("Wanda").note_attempt(question.name, False, answer="Wanda was here")
    look()
    for file in ("poll.html", "live/poll.js"):
        text = (tmp_path / "out" / file).read_text(encoding="utf-8")
        assert "first answers from 3 of 4" in text
        assert not any(name in text for name in ("Zelda", "Yusuf", "Xavi", "Wanda"))
    room = Room(HOMEWORK, [tmp_path / "homes"], tmp_path / "out")
    room.look()
    counts = {
        share.answer: share.learners for share in poll_of(question, room.results()).shares if share.learners
    }
    assert counts == {"board[3][5]": 2, question.right: 1}
    (typed,) = poll_of(table, room.results()).shares
    assert typed.learners == 3 and {box for row in typed.answer for box in row} == {"…"}


def test_learners_are_told_what_an_instructor_can_see(course):
    said = html_in(progress())
    assert "What your instructor can see" in said and "first answer" in said


@pytest.mark.skipif(sys.platform != "linux", reason="ACLs are set with Linux's setfacl")
@pytest.mark.parametrize("login", ["", "a,b", "no-such-login"])
def test_a_reader_who_is_nobodys_login_is_refused(tmp_path, login):
    with pytest.raises(UserError, match="login|setfacl"):
        sharing.let_read(tmp_path, [login], tmp_path)
