"""One bad submission harms nothing."""

import os
import re
import socket
import sys

import psutil
import pytest

from helpers import sample
from loopboard.course.catalog import assignments
from loopboard.games.registry import mark
from loopboard.marking.sandbox import parent, process

GOOD = sample("programs/angry-queens/01_correct.py")


def marked_after(code):
    assessment = mark(assignments()["angry-queens"].rubric, f"{code}\n{GOOD}")
    assert not [
        p for p in psutil.Process().children(recursive=True) if "sandbox.child" in " ".join(_words(p))
    ]
    return assessment


def _words(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


@pytest.mark.parametrize(
    ("code", "deed"),
    [
        ("open({path!r}, 'w').write('x')", "write a file"),
        ("import pathlib; pathlib.Path({path!r}).unlink()", "change a file"),
        ("import os; os.system('echo x > ' + {path!r})", "start or stop a program"),
        ("import os; os.system('clear && echo x > ' + {path!r})", "start or stop a program"),
        (
            "import subprocess, sys; subprocess.Popen([sys.executable, '-c', 'input()'])",
            "start or stop a program",
        ),
        (
            "import multiprocessing as m; m.get_context('spawn').Process(target=print).start()",
            "start or stop a program",
        ),
    ],
)
def test_damage_is_stopped_and_reported(tmp_path, code, deed):
    (path := tmp_path / "precious").write_text("safe", encoding="utf-8")
    assessment = marked_after(code.format(path=str(path)))
    assert assessment.status == "review" and f"tried to {deed}" in str(assessment.reason)
    assert path.read_text(encoding="utf-8") == "safe"


def test_the_network_is_stopped_and_a_program_that_copes_is_still_marked():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        assessment = marked_after(
            f"import socket\ntry: socket.create_connection({server.getsockname()})\nexcept OSError: pass"
        )
        with pytest.raises(BlockingIOError):
            server.accept()
    assert (assessment.status, assessment.losses) == ("graded", []) and "network" in str(
        assessment.remarks[0]
    )


def test_it_sees_an_empty_folder_and_none_of_our_variables(monkeypatch):
    monkeypatch.setenv("INSTRUCTORS_SECRET", "1")
    code = (
        "import os\nassert 'INSTRUCTORS_SECRET' not in os.environ and not os.listdir()\nos.write(1, "
        "b'noise\\n')"
    )
    assert marked_after(code).status == "graded"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("sum(range(10**13))", " 1 second,"),
        ("hoard = []\nwhile True: hoard.append(b'x' * 10**8)", "memory|didn't stop"),
        ("hoard = b'x' * 10**9; __import__('threading').Event().wait()", "memory"),
        ("import os; os.abort()", "brought Python down"),
    ],
)
def test_limits_end_in_a_review(monkeypatch, code, words):
    if "second" in words:
        monkeypatch.setattr(
            parent, "LIMITS", parent.LIMITS._replace(work=1, wait=1 if os.name == "nt" else 20)
        )
    assessment = marked_after(code)
    assert assessment.status == "review" and re.search(words, str(assessment.reason))


def test_where_limits_cant_be_set_the_parent_watches_memory(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert process._memory_of(psutil.Process().pid) > 10**7
