"""Every exercise does what it declares, and every labelled answer gets its verdict."""

import json

import pytest

from helpers import ROOT
from loopboard.checking import selftest
from loopboard.checking.exercise import BROADER_NAMES
from loopboard.checking.judge import check_for_name
from loopboard.course.catalog import Catalog, assignments
from unmended import set_budget_for

CATALOG = Catalog()
TASKS = [task for lesson in CATALOG.lessons for task in lesson.tasks if task.name not in assignments()]
ANSWERS = [
    pytest.param(labels.parent / name, label["mistakes"], id=f"{labels.parent.name}/{name}")
    for labels in sorted((ROOT / "tests/samples").glob("*answers/*/expected.json"))
    for name, label in json.loads(labels.read_text(encoding="utf-8")).items()
]


def test_every_lesson_loads_and_no_name_is_used_twice():
    assert not any(lesson.problem for lesson in CATALOG.lessons)
    assert len({task.name for task in TASKS}) == len(TASKS) > 0


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_the_solution_passes_the_stub_waits_and_wrong_answers_are_named(task):
    assert selftest.faults(task) == []


@pytest.mark.parametrize(("path", "mistakes"), ANSWERS)
def test_a_labelled_answer_gets_its_verdict_and_a_fair_name(path, mistakes, monkeypatch):
    set_budget_for(path, monkeypatch)
    verdict = check_for_name(CATALOG.find(path.parent.name), path.read_text(encoding="utf-8"))
    assert verdict.status == ("failed" if mistakes else "passed"), verdict.message
    names = {verdict.mistake, BROADER_NAMES.get(verdict.mistake, verdict.mistake)}
    assert names & set(mistakes or [None]), verdict.message
