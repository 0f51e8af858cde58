"""Answers with one or two slips: how many are mended, and told a line that their label names."""

import json

import pytest

from helpers import ROOT
from loopboard.checking.judge import check
from loopboard.course.catalog import Catalog


@pytest.mark.parametrize(
    ("folder", "mended", "true_lines"), [("slips", 14, 18), ("more-slips", 89, 87), ("further-slips", 91, 87)]
)
def test_slips_are_mended_and_their_lines_found(folder, mended, true_lines):
    catalog, found = Catalog(), []
    for labels in sorted((ROOT / "tests/samples" / folder).glob("*/expected.json")):
        exercise = catalog.find(labels.parent.name)
        for name, label in json.loads(labels.read_text(encoding="utf-8")).items():
            verdict = check(exercise, (labels.parent / name).read_text(encoding="utf-8"))
            assert verdict.status == ("passed" if label["right"] else "failed"), name
            if verdict.mend:
                assert check(exercise, verdict.mend.source).status == "passed"
                assert verdict.line in verdict.mend.lines
            found.append((verdict.mend is not None, verdict.line in label["lines"]))
    assert sum(has_mend for has_mend, _ in found) >= mended
    assert sum(is_true for _, is_true in found) >= true_lines
