"""A feedback page's stepper shows the very run that the marker saw."""

import threading

import pytest

from helpers import sample
from loopboard.classroom.kept import Kept
from loopboard.classroom.steppers import Steppers, name_of
from loopboard.course.course import Course
from loopboard.games.registry import mark
from loopboard.marking.assessment import Assessment, Evidence, Loss
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

RUBRIC = Course.load().rubric("angry-queens")


def recorded(folder, source, assessment, rubric=RUBRIC):
    steppers = Steppers(folder, rubric)
    steppers.record("p", Kept(source, {}, assessment), threading.Event())
    assert steppers.has("p")
    return steppers.recall("p")


def losing(*typed):
    evidence = Evidence(list(typed), last_meant=len(typed))
    return Assessment(losses=[Loss("size", Message("files.spare"), Mistake("crash"), evidence)])


def test_a_random_start_is_the_one_in_the_evidence(tmp_path):
    rubric, source = Course.load().rubric("stratagem"), sample("programs/stratagem/07_allows_diagonal.py")
    assessment = mark(rubric, source)
    evidence = assessment.losses[0].evidence
    output = recorded(tmp_path, source, assessment, rubric)[name_of(evidence)]["parts"]["head"]["output"]
    seen = [line.split("⟦")[0].strip() for line in evidence.screen.splitlines()]
    rest = iter(output.splitlines())
    assert len(seen) > 8 and all(any(line in each for each in rest) for line in seen if line)


def test_it_runs_in_the_sandbox(tmp_path):
    source = f"input()\nopen({str(tmp_path / 'spoilt')!r}, 'w')"
    (recording,) = recorded(tmp_path, source, losing("4")).values()
    assert recording["parts"]["head"]["failed"] and not (tmp_path / "spoilt").exists()


def test_an_endless_loop_is_cut_short(tmp_path):
    (recording,) = recorded(tmp_path, "input()\nwhile True:\n    n = 1", losing("4")).values()
    assert recording["parts"]["head"]["failed"] and recording["parts"]["head"]["last"] < 1000


@pytest.mark.parametrize("source", ["n = input()", "import ctypes\nctypes.string_at(0)"])
def test_a_run_that_differs_or_dies_is_not_shown(tmp_path, source):
    assert recorded(tmp_path, source, losing("4", "0 1")) == {}
