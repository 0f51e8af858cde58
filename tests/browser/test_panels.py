"""One panel of each kind, in its fullest state: it fits, presents, obeys a clicker and passes axe-core."""

import json

import pytest
from playwright.sync_api import expect

from helpers import sample
from lab import press
from screens import PROJECTOR, SCREENS, on_screens

expect.set_options(timeout=20_000)

SCAN = 'board = [["*", "Q"], ["*", "*"]]\nfor r in range(2):\n    print(board[r][1])'
KINDS = [
    'QueensGame(4, position="half done", show_code=True, shade=True)',
    'StratagemGame(position="corner")',
    'GridGame("life")',
    "QueensSearch(4)",
    f"%%trace --table\n{SCAN}",
    f"%%trace --predict\n{SCAN}",
    f"%%check queen-safe\n{sample('answers/queen-safe/06_one_diagonal.py')}",
    "%%check count-squares\nsquares = n * n",
    "%question wrap-guess",
    "%question triangle-visits",
    "%question flag-table",
    "%question walk-order",
    "%practice loops",
    '%play angry_queens_faulty.py --type "4" "1 2"',
    "%check angry-queens angry_queens_faulty.py",
    "progress()",
]
PROBLEM = {"topic": "loops", "generator": "add_up", "seed": 5, "slip": 0, "kind": "write", "level": 1}


@pytest.fixture(scope="module")
def screens(lab):
    lab.switch_to(lab.write(*KINDS))
    with on_screens(lab) as measured:
        faulty = sample("programs/angry-queens/05_one_diagonal.py")
        (lab.folder / "angry_queens_faulty.py").write_text(faulty, encoding="utf-8")
        practice = {"format": 1, "turns": [{"recipe": PROBLEM, "asked": "loops"}]}
        (lab.folder / "loopboard-practice.json").write_text(json.dumps(practice), encoding="utf-8")
        lab.run_all()
        lab.page.locator(".lb-fault").first.wait_for(state="attached", timeout=90_000)
        lab.page.get_by_label("Your code").fill("total = 0\nfor i in range(n):\n    total = i")
        measured.answer_questions()
        measured.press("^Step$")
        measured.open_hints()
        yield measured


def test_each_kind_fits_in_the_notebook_and_presented(screens):
    faults = screens.faults("in the notebook")
    faults += screens.faults("presented", [PROJECTOR, SCREENS[-1]], presented=True)
    screens.resize(PROJECTOR)
    assert not faults, "\n".join(faults)


def test_each_kind_passes_axe_in_both_themes(lab, screens, axe):
    faults = []
    for theme in ("Dark", "Light"):
        lab.use_theme(theme)
        screens.settle()
        faults += [f"{theme}: {fault}" for fault in axe.faults(lab.page, ".lb-panel")]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("cell", "forward", "back"),
    [
        ("StratagemGame", ["Try (", "Pieces left: 14"], "Took back the last move"),
        ("QueensSearch", ["(1, 0) is not safe"], "(0, 0) is safe"),
        ("%%trace --table", ["Pass 1"], "board is now"),
    ],
)
def test_a_clicker_steps_a_presented_panel_and_escape_returns(lab, screens, axe, cell, forward, back):
    panel, keys, cells = lab.cell(cell).locator(".lb-panel"), lab.page.keyboard, lab.cell_sources()
    press(panel, "Present")
    assert panel.bounding_box() == {"x": 0, "y": 0, "width": PROJECTOR[0], "height": PROJECTOR[1]}
    for words in forward:
        keys.press("PageDown")
        expect(panel).to_contain_text(words)
    for key in ("d", "d", "F5", "PageUp"):
        keys.press(key)
    expect(panel).to_contain_text(back)
    assert not axe.faults(lab.page, ".lb-presenting")
    keys.press("Escape")
    expect(panel.get_by_role("button", name="Present")).to_be_focused()
    assert lab.cell_sources() == cells


def test_a_check_still_fits_with_its_steps_open(screens):
    screens.press("^Step through")
    screens.press("^End$")
    faults = screens.faults("stepping") + screens.faults("stepping, presented", [PROJECTOR], presented=True)
    assert not faults, "\n".join(faults)


def test_the_measuring_sees_a_panel_that_does_not_fit(lab, screens):
    spoilt = lab.page.add_style_tag(content=".lb-panel .lb-say { min-height: 700px !important }")
    faults = screens.faults("spoilt", [PROJECTOR])
    spoilt.evaluate("style => style.remove()")
    assert any("QueensSearch(4): is " in fault and "px high" in fault for fault in faults)
