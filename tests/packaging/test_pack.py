import random
import re

import pytest

from helpers import SAMPLES, loopboard
from loopboard.checking import selftest
from loopboard.course.catalog import Catalog
from loopboard.publishing.worksheets import worksheet_html

WITH_SHEETS = [lesson for lesson in Catalog().lessons if lesson.worksheet]


def test_one_command_exports_the_pack(pack):
    index = (pack / "index.html").read_text(encoding="utf-8")
    links = re.findall('href="([^"]+)"', index)
    assert len(links) == 1 + len(Catalog().lessons) * 2 + len(WITH_SHEETS) * 4 + 7
    for link in links:
        assert not re.search('(src|href)="http', (pack / link).read_text(encoding="utf-8"))
    assert "safe = True" in (pack / "solved/08-diagonals.ipynb").read_text(encoding="utf-8")


def test_exporting_again_keeps_edits_and_changes_no_deck(tmp_path):
    export = ("export", "pack", tmp_path, "--course", SAMPLES / "unmarked-course")
    assert loopboard(*export).returncode == 0
    deck = (tmp_path / "slides/20-corners.html").read_bytes()
    (tmp_path / "unit.html").write_text("mine", encoding="utf-8")
    assert loopboard(*export).returncode == 0
    assert (tmp_path / "slides/20-corners.html").read_bytes() == deck
    assert (tmp_path / "unit.html").read_text(encoding="utf-8") == "mine"


@pytest.mark.parametrize("lesson", WITH_SHEETS, ids=lambda lesson: lesson.name)
def test_worksheets_vary_by_seed_and_always_have_answers(lesson):
    def sheet(seed, key=False):
        return worksheet_html(lesson, seed, key).partition("<section>")[2]

    assert sheet(1) == sheet(1) != sheet(1, key=True)
    assert len({sheet(seed) for seed in range(1, 5)}) == 4
    for seed in range(3):  # tests/unit/test_practice_problems.py tries the generators on more
        for problem in lesson.worksheet(random.Random(seed)):
            assert selftest.faults(problem) == [] and not problem.trace.error


def test_only_the_key_holds_the_answers():
    lesson = next(lesson for lesson in WITH_SHEETS if lesson.name.startswith("07"))
    assert "<td>False</td>" in worksheet_html(lesson, 3, key=True)
    assert "<td>False</td>" not in worksheet_html(lesson, 3, key=False)
