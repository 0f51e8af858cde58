import re

from playwright.sync_api import expect

from helpers import sample
from lab import press, square

expect.set_options(timeout=20_000)


def test_a_failure_is_explained_stepped_and_played(lab):
    answer = sample("answers/queen-safe/06_one_diagonal.py")
    feedback = lab.run(f"%%check queen-safe\n{answer}", 'QueensGame(4, using="queen-safe")')
    expect(feedback).to_contain_text("You said (1, 0) is safe")
    game = lab.panel(1)
    square(game, 0, 1).click()
    square(game, 1, 0).click()
    expect(game.get_by_role("status")).to_contain_text("the real rules disagree")
    press(feedback, "Hint 1 of 3")
    expect(feedback).to_contain_text("Hint 1.")
    press(feedback, "Step through this case")
    press(feedback, "Step")
    expect(feedback.locator(".lb-stepper")).to_contain_text("safe is now True")
    assert "queen-safe" in (lab.folder / "loopboard-progress.json").read_text(encoding="utf-8")


def test_the_cause_follows_the_verdict_and_the_change_comes_after_the_hints(lab):
    panel = lab.run('%%check count-row\ncount = 0\nfor s in line:\n    if s != "Q":\n        count += 1')
    expect(panel).to_contain_text("on line 3 asks the opposite")
    expect(panel).not_to_contain_text("Looking for the cause")
    while (hint := panel.get_by_role("button", name=re.compile("^Hint"))).count():
        label = hint.inner_text()
        hint.click()
        expect(panel.get_by_role("button", name=label, exact=True)).to_have_count(0)
        lab.page.wait_for_timeout(600)  # a quicker click counts as half of a double one
    press(panel, "Show the change…")
    press(panel, "Show it, and note that")
    expect(panel.locator(".lb-put-in")).to_contain_text('if s == "Q":')
    note = panel.get_by_text("You have changed the cell")
    expect(note).to_be_hidden()
    lab.set_cell("count-row", "%%check count-row\ncount = 1")
    expect(note).to_be_visible()
