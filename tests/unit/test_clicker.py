"""What Page Down and Page Up do in a presented panel that has no Step button."""

import pytest

from helpers import html_in, press


@pytest.fixture
def panel_of(shell):
    def run(source):
        shell.run_cell(source).raise_error()
        return shell.shown[-1]

    return run


def turn(panel, keys):
    for key in keys:
        panel._helper._handle_custom_msg({"forward": key == ">"}, [])
    return panel.message


def test_queens_is_hinted_played_undone_and_redone(panel_of):
    game = panel_of("QueensGame(4)")
    assert turn(game, ">").startswith("Try") and "Q" not in str(game.board)
    assert "You won" in turn(game, ">" * 7)
    assert "You won" in turn(game, ">>")
    assert turn(game, "<") == "Took back the last move." and str(game.board).count("Q") == 3
    assert "You won" in turn(game, ">")


def test_a_grid_game_repeats_its_first_button(panel_of):
    clicked, pressed = panel_of("a = GridGame('life'); a"), panel_of("b = GridGame('life'); b")
    turn(clicked, ">><")
    assert clicked.board != pressed.board
    press(pressed, "Step")
    assert clicked.board == pressed.board


def test_a_check_opens_its_hints_but_never_the_solution(panel_of):
    panel = panel_of("%%check count-row\ncount = 9")
    turn(panel, ">" * 9)
    shown = html_in(panel)
    assert "Hint 2." in shown and "progress will note" not in shown and "lines of one solution" not in shown
    turn(panel, "<" * 9 + ">")
    assert "Hint 1." in html_in(panel) and "Hint 2." not in html_in(panel)


def test_practice_moves_between_problems(panel_of):
    panel = panel_of("%practice loops")
    first = panel.sitting.current.problem.recipe
    turn(panel, ">")
    assert panel.sitting.current.problem.recipe != first
    turn(panel, "<")
    assert panel.sitting.current.problem.recipe == first


def test_the_workbench_takes_lines_back_and_types_them_again(panel_of):
    bench = panel_of('%%play --type "a" "b"\nwhile True:\n    print(input())')
    turn(bench, "<<<")
    assert list(bench.session.lines_read) == []
    turn(bench, ">>")
    assert list(bench.session.lines_read) == ["a", "b"] and bench.stepper is None
    turn(bench, ">")
    assert bench.stepper
