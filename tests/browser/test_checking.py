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
