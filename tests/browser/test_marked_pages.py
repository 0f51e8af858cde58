"""The class page and the feedback pages, as they are opened from a marked folder."""

import json

import pytest

from classes import write
from loopboard.cli import main
from marking_runs import DEF, HALF

LONG = "Wolfeschlegelsteinhausenbergerdorff" * 3
# A pause follows each move, so the last line typed isn't the one that lost the points.
WITH_A_PAUSE = HALF.replace("        # Step 4", '        input("Press Enter")\n        # Step 4')


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    home = tmp_path_factory.mktemp("marked")
    programs = {LONG: WITH_A_PAUSE.replace("Welcome", "</script><b id=x>'"), f"{LONG}2": DEF}
    write({home / f"class/{name}.py": source for name, source in programs.items()})
    assert main(["grade", "angry-queens", str(home / "class"), "--out", str(home / "out")]) == 0
    return home / "out"


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 320, "height": 640})
    yield page
    page.close()


def feedback(out):
    return [out / each["feedback"] for each in json.loads((out / "grades.json").read_bytes())["submissions"]]


def test_long_names_fit_a_phone(out, page):
    for path in [out / "class.html", *feedback(out)]:
        page.goto(path.as_uri())
        assert LONG in page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_stepper_plays_the_move_that_lost_the_points(out, page):
    page.goto(feedback(out)[0].as_uri())
    assert page.inner_text(".lp-say").count("1 0 is typed") == 1 and not page.locator("#x").count()
    assert page.inner_text(".lp-lists").count("Q") == 1
    page.click('[data-action="end"]')
    assert page.inner_text(".lp-lists").count("Q") == 2
