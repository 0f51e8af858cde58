"""Answers with one or two slips: how many are mended, and told a line that their label names."""

import json

import pytest

from helpers import ROOT
from loopboard.checking.judge import Judgement, check
from loopboard.course.catalog import Catalog
from unmended import set_budget_for

SAMPLES = ROOT / "tests/samples"


@pytest.mark.parametrize(
    ("folder", "mended", "true_lines"), [("slips", 13, 18), ("more-slips", 90, 88), ("further-slips", 90, 89)]
)
def test_slips_are_mended_and_their_lines_found(folder, mended, true_lines, monkeypatch):
    catalog, found = Catalog(), []
    for labels in sorted((SAMPLES / folder).glob("*/expected.json")):
        exercise = catalog.find(labels.parent.name)
        for name, label in json.loads(labels.read_text(encoding="utf-8")).items():
            path = labels.parent / name
            set_budget_for(path, monkeypatch)
            verdict = check(exercise, path.read_text(encoding="utf-8"))
            assert verdict.status == ("passed" if label["right"] else "failed"), name
            if verdict.mend:
                assert Judgement(exercise, verdict.mend.source).verdict.status == "passed"
                assert verdict.line in verdict.mend.lines
            found.append((verdict.mend is not None, verdict.line in label["lines"]))
    assert sum(has_mend for has_mend, _ in found) >= mended
    assert sum(is_true for _, is_true in found) >= true_lines
