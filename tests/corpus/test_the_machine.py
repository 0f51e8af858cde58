"""What goes wrong with the computer is never the student's fault, and is never remembered as final."""

import dataclasses
import os
import signal
import subprocess
import sys
import time

import pytest

from helpers import sample
from loopboard.classroom import kept
from loopboard.course.catalog import assignments
from loopboard.games.registry import mark
from loopboard.marking.sandbox import parent, process

GOOD = sample("programs/angry-queens/01_correct.py")
RUBRIC = assignments()["angry-queens"].rubric
needs_signals = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


def marked_and_reusable(source, folder):
    assessment, shelf = mark(RUBRIC, source), kept.Shelf(folder, RUBRIC)
    shelf.keep("p", kept.Kept(source, {}, assessment))
    assert shelf.recall("p").assessment.status == assessment.status
    return assessment, shelf.reusable("p") is not None


@needs_signals
def test_a_pause_longer_than_every_limit_costs_nothing(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\nfrom loopboard.marking.sandbox.serving import serve\n"
        "def main(): serve(lambda request: time.sleep(request) or 'done')",
        encoding="utf-8",
    )
    # The reply takes 2.6 s by the clock, and the parent is stopped for all but a moment of that.
    asking = f"""
import sys
from loopboard.marking.sandbox.process import Limits, Sandbox
sys.path.append({str(tmp_path / "site-packages")!r})
sandbox = Sandbox("slow", Limits(work=1, wait=2, all_waits=2))
sandbox.ask(0)
print(flush=True)
print(sandbox.ask(2.6))
sandbox.close()
"""
    (tmp_path / "site-packages").symlink_to(tmp_path)
    with subprocess.Popen([sys.executable, "-c", asking], stdout=subprocess.PIPE, text=True) as marker:
        marker.stdout.readline()
        time.sleep(0.1)
        marker.send_signal(signal.SIGSTOP)
        time.sleep(2.3)
        marker.send_signal(signal.SIGCONT)
        assert "done" in marker.stdout.read()


def test_a_slow_start_costs_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr(process, "_START", f"import time; time.sleep(2.5); {process._START}")
    monkeypatch.setattr(parent, "LIMITS", parent.LIMITS._replace(wait=2))
    assessment, is_reusable = marked_and_reusable(GOOD, tmp_path)
    assert RUBRIC.score(assessment) == 46 and is_reusable


def test_a_python_that_never_starts_is_not_the_programs_doing(monkeypatch, tmp_path):
    monkeypatch.setattr(process, "_START", "raise SystemExit(1)")
    assessment, is_reusable = marked_and_reusable(GOOD, tmp_path)
    assert assessment.status == "review" and "never ran" in str(assessment.reason) and not is_reusable


@needs_signals
def test_nor_is_a_python_that_is_ended_from_outside(monkeypatch, tmp_path):
    real_ask = process.Sandbox.ask

    def ask_and_end(sandbox, message):
        reply = real_ask(sandbox, message)
        sandbox._process.kill()
        return reply

    monkeypatch.setattr(process.Sandbox, "ask", ask_and_end)
    assessment, is_reusable = marked_and_reusable(GOOD, tmp_path)
    assert "Something else on the computer" in str(assessment.reason) and not is_reusable


def test_a_long_wait_blames_nobody(monkeypatch, tmp_path):
    monkeypatch.setattr(parent, "LIMITS", parent.LIMITS._replace(wait=1))
    assessment, is_reusable = marked_and_reusable(
        f"import threading; threading.Event().wait()\n{GOOD}", tmp_path
    )
    assert "or the computer was too busy" in str(assessment.reason) and not is_reusable


@pytest.mark.parametrize(
    "source",
    [
        f"import os, no_such_colours\n{GOOD}",
        GOOD.replace("again = input", "import no_such_colours; again = input"),
    ],
    ids=["at the top", "after the win"],
)
def test_a_missing_package_is_named_and_costs_no_point(source, tmp_path):
    assert "no_such_colours" in source
    assessment, is_reusable = marked_and_reusable(source, tmp_path)
    assert (assessment.status, assessment.losses, is_reusable) == ("review", [], False)
    assert "isn't installed here" in str(assessment.reason) and "no_such_colours" in str(assessment.reason)


def test_a_program_that_does_without_a_package_is_marked_but_not_remembered(tmp_path):
    source = f"try:\n    from no_such_colours import red\nexcept ImportError:\n    pass\n{GOOD}"
    assessment, is_reusable = marked_and_reusable(source, tmp_path)
    assert RUBRIC.score(assessment) == 46 and not is_reusable


def test_a_later_pythons_syntax_is_no_mistake():
    assessment = mark(RUBRIC, f'print(f"{{"*" * 20}}")\n{GOOD}')
    if sys.version_info >= (3, 12):
        assert RUBRIC.score(assessment) == 46
    else:
        assert (assessment.status, assessment.mistake, assessment.line) == ("review", None, 1)
        assert "needs Python 3.12 or later" in str(assessment.reason)


def test_another_python_or_starter_marks_afresh_but_other_points_do_not(monkeypatch, tmp_path):
    marked_and_reusable("", tmp_path)
    assert kept.Shelf(tmp_path, dataclasses.replace(RUBRIC, points={})).reusable("p")
    assert not kept.Shelf(tmp_path, dataclasses.replace(RUBRIC, placeholder="Say it here")).reusable("p")
    monkeypatch.setattr(sys, "version", "4.0")
    assert not kept.Shelf(tmp_path, RUBRIC).reusable("p")


def test_the_fingerprint_covers_all_the_code_that_marks():
    importing = """
import sys
import loopboard.games.queens.probes, loopboard.games.stratagem.probes, loopboard.games.registry
import loopboard.marking.follow_through, loopboard.marking.sandbox.child, loopboard.marking.sandbox.quick_run
import loopboard.screen
print(*(module.__file__ for name, module in sys.modules.items() if name.startswith("loopboard")), sep="\\n")
"""
    used = subprocess.run([sys.executable, "-c", importing], capture_output=True, text=True, check=True)
    files = set(used.stdout.splitlines())
    assert len(files) > 50 and files <= set(map(str, kept.marking_code()))
