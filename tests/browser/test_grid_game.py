"""GridGame in JupyterLab."""

from playwright.sync_api import expect

from lab import square


def test_the_keys_play_and_the_rules_colours_survive_a_later_panel(lab):
    game = lab.run("GridGame('paint')", "QueensGame(4)")
    lab.panel(1)
    square(game, 0, 0).focus()
    lab.page.keyboard.press("ArrowRight")
    lab.page.keyboard.press("Enter")
    expect(game.get_by_role("status")).to_contain_text("(0, 1) is now 135")
    expect(square(game, 0, 1)).to_have_css("background-color", "rgb(135, 135, 135)")
