import copy
import re

import pytest
from ipywidgets import Button, Widget
from ipywidgets.widgets.widget import _instances
from loopboard.widgets import QueensGame, StratagemGame

from helpers import QUEENS_WIN, board_with, click, control, html_in
from loopboard import solvers
from loopboard.rules import queens, stratagem


def cells_named(game):
    return [(int(r), int(c)) for r, c in re.findall(r"\((\d+), (\d+)\)", game.message)]


def test_queens_is_won_and_played_again():
    game = QueensGame(4)
    assert isinstance(game.buttons[0][0], Button)
    click(game, (0, 0), (0, 0), *QUEENS_WIN)
    assert queens.is_won(game.board) and "You won" in game.message and "4 of 4" in html_in(game)
    assert game.buttons[1][3].description == "row 1, column 3, queen"
    control(game, "Play again").click()
    assert game.board == queens.new_board(4)


@pytest.mark.parametrize(
    ("square", "line", "between", "stroke"),
    [
        ((2, 0), "row 2", (2, 1), "across"),
        ((4, 2), "column 2", (3, 2), "down"),
        ((0, 0), "the down-right diagonal", (1, 1), "falling"),
        ((4, 0), "the up-right diagonal", (3, 1), "rising"),
    ],
)
def test_a_refusal_shows_the_attacker_and_her_line(square, line, between, stroke):
    game = QueensGame(5, position=[(2, 2)])
    click(game, square)
    assert game.message == f"{square} is not safe: the queen at (2, 2) attacks it along {line}."
    assert game.board == board_with(5, [(2, 2)])
    assert f"lb-{stroke}" in game.buttons[between[0]][between[1]]._dom_classes
    assert "attacking" in game.buttons[2][2].description


def test_a_clicks_changes_go_ahead_in_one_message_and_then_each_in_its_own(monkeypatch):
    game, sent = QueensGame(5, position=[(2, 2)]), []
    monkeypatch.setattr(Widget, "_send", lambda part, message, buffers: sent.append((part.model_id, message)))
    click(game, (2, 0))
    (_, ahead), *own = sent
    changed = {game.buttons[2][col].model_id for col in (0, 1, 2)}
    assert ahead["content"].keys() == {id for id, _ in own} > changed
    assert all(message["state"].items() <= ahead["content"][id].items() for id, message in own)


def test_shading_marks_exactly_the_attacked_squares():
    game = QueensGame(6, position=[(1, 2), (4, 0)])
    control(game, "Shade attacked squares").value = True
    hatched = re.search('data-hatched="(.*?)"', html_in(game))[1].split()
    for r, row in enumerate(game.buttons):
        for c in range(len(row)):
            assert (str(r * len(row) + c) in hatched) != queens.is_safe(game.board, r, c)


def test_undo_redo_and_the_statement_of_each_click():
    game = QueensGame(4, show_code=True)
    click(game, (1, 3))
    assert "board[1][3] = &#34;Q&#34;" in html_in(game)
    control(game, "Undo").click()
    assert game.board == queens.new_board(4) and "board[1][3] = &#34;*&#34;" in html_in(game)
    control(game, "Redo").click()
    assert game.board == board_with(4, [(1, 3)])
    control(game, "Undo").click()
    click(game, (0, 0))
    control(game, "Redo").click()
    assert game.board == board_with(4, [(0, 0)]) and "nothing to redo" in game.message


@pytest.mark.parametrize("n", [4, 5, 6, 8, 13, 20])
@pytest.mark.parametrize(
    ("piece", "position"),
    [("queen", "dead end"), ("queen", "half done"), ("rook", "half done"), ("bishop", [(2, 2)])],
)
def test_following_hints_wins(n, piece, position):
    game = QueensGame(n, piece=piece, position=position)
    control(game, "Can this still be won?").click()
    assert game.message.startswith("No" if position == "dead end" else "Yes")
    for _ in range(2 * n):
        control(game, "Hint").click()
        click(game, *cells_named(game))
    assert "You won" in game.message and len(queens.find_queens(game.board)) == n
    game.close()


def test_a_given_position_comes_back_after_another_size():
    position = board_with(5, [(0, 1)])
    game = QueensGame(position=position)
    click(game, (1, 3))
    assert position == board_with(5, [(0, 1)])
    control(game, "N").value = 7
    assert game.board == queens.new_board(7) and len(game.buttons) == 7
    control(game, "Start").value = "as given"
    assert game.board == position and len(game.buttons) == 5


@pytest.mark.parametrize("second_click", [(2, 1), (2, 2)])
def test_a_jump_is_made_by_the_jumped_or_the_landing_cell(second_click):
    game = StratagemGame(empty=(2, 2), show_code=True)
    click(game, (2, 0), second_click)
    assert game.board[2] == [False, False, True, True]
    assert "board[2][2] = True" in html_in(game) and "Pieces left: <b>14" in html_in(game)


@pytest.mark.parametrize(
    ("clicks", "rule"),
    [
        ([(2, 2)], "no piece at (2, 2) to move"),
        ([(1, 0), (0, 0)], "land off the board"),
        ([(0, 0), (1, 1)], "along a row or a column"),
        ([(0, 0), (2, 2)], "along a row or a column"),
        ([(0, 0), (0, 3)], "must be next to the start"),
        ([(2, 1), (2, 2)], "no piece at (2, 2) to jump"),
        ([(0, 0), (0, 1)], "(0, 2) must be empty"),
    ],
)
def test_a_stratagem_refusal_names_the_rule(clicks, rule):
    game = StratagemGame(empty=(2, 2))
    click(game, *clicks)
    assert rule in game.message and game.board == stratagem.new_board((2, 2))


@pytest.mark.parametrize(("start", "best"), [("edge", 1), ("corner", 2), ("centre", 2), ("endgame", 1)])
def test_following_stratagem_hints_reaches_the_best(start, best):
    game = StratagemGame(position=start)
    while stratagem.legal_moves(game.board):
        control(game, "Hint").click()
        click(game, *cells_named(game))
    assert f"You won! {best} piece" in game.message


def test_redo_into_a_win_says_so():
    game = QueensGame(4)
    click(game, *QUEENS_WIN)
    control(game, "Undo").click()
    control(game, "Redo").click()
    assert "You won" in game.message


@pytest.mark.parametrize("first", [(0, 0), (1, 0)])
def test_clicking_another_piece_is_a_change_of_mind(first):
    game = StratagemGame(empty=(2, 2))
    click(game, first, (2, 0))
    assert game.message.startswith("Picked up (2, 0) instead")
    click(game, (2, 1))
    assert game.board[2] == [False, False, True, True]


def test_a_poor_ending_is_compared_with_the_best():
    def result_of(move):
        after = copy.deepcopy(game.board)
        stratagem.jump(after, *move)
        return solvers.stratagem.fewest_pieces(after)

    game = StratagemGame(empty=(0, 1))
    outlooks = []
    while moves := stratagem.legal_moves(game.board):
        control(game, "Can this still be won?").click()
        outlooks.append(game.message)
        click(game, *max(moves, key=result_of))
    assert outlooks[0].startswith("Yes") and outlooks[-1].startswith("No")
    assert (
        f"You left {stratagem.count_pieces(game.board)} pieces; the best possible here is 1" in game.message
    )


def test_a_swapped_rule_is_obeyed_and_contradicted():
    game = QueensGame(4, is_safe=lambda board, row, col: "Q" not in board[row])
    click(game, (0, 0), (1, 1))
    assert game.board[1][1] == "Q" and "real rules disagree: the queen at (0, 0)" in game.message
    click(game, (2, 2), (3, 3))
    control(game, "Hint").click()
    assert "can't win" in game.message

    game = StratagemGame((2, 2), is_valid=lambda board, start, over: start == (0, 0))
    click(game, (2, 0), (2, 1))
    assert "Your rule refuses" in game.message
    click(game, (0, 0), (1, 1))
    assert game.board[2][2] and "along a row or a column" in game.message


def test_a_swapped_board_keeps_its_shared_rows_and_a_swapped_counter_is_shown():
    game = QueensGame(4, new_board=lambda n: [["*"] * n] * n, count=lambda board: "<b>")
    click(game, (0, 1))
    assert all("queen" in row[1].description for row in game.buttons)
    assert "&lt;b&gt;" in html_in(game) and "(really 4)" in html_in(game)
    control(game, "Undo").click()
    assert game.board[0] is game.board[1]


@pytest.mark.parametrize(
    ("part", "told"),
    [
        ({"is_safe": lambda board, row, col: board[9][9]}, "IndexError"),
        ({"is_safe": lambda board, row, col: board.clear()}, "True or False"),
    ],
)
def test_a_broken_part_is_reported_and_spoils_nothing(part, told):
    game = QueensGame(4, **part)
    click(game, (0, 0))
    assert told in game.message and game.board == queens.new_board(4)


@pytest.mark.parametrize(
    ("make", "allowed"),
    [
        (lambda: QueensGame(3), "from 4 to 20"),
        (lambda: QueensGame(21), "from 4 to 20"),
        (lambda: QueensGame("8"), "whole number"),
        (lambda: QueensGame(4, 4), "one value"),
        (lambda: QueensGame(size=4), "position="),
        (lambda: QueensGame(4, piece="king"), '"rook"'),
        (lambda: QueensGame(4, shade="yes"), "True or False"),
        (lambda: QueensGame(4, position=[(0, -1)]), "0 to 3"),
        (lambda: QueensGame(4, position=(0, 1)), "list of"),
        (lambda: QueensGame(4, position=[(0, 0), (1, 1)]), "not safe"),
        (lambda: QueensGame(position=["**", "*Q", "**", "**"]), "4 rows of 4"),
        (lambda: QueensGame(4, is_safe=True), "function"),
        (lambda: StratagemGame(0, 1), "brackets"),
        (lambda: StratagemGame(empty=(4, 0)), "0 to 3"),
        (lambda: StratagemGame(position="middle"), '"centre"'),
        (lambda: StratagemGame(position=[[True] * 4]), "4 rows of 4"),
    ],
)
@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_a_wrong_argument_gets_one_sentence(make, allowed):
    with pytest.raises(ValueError, match=allowed) as caught:
        make()
    assert caught.value._render_traceback_() == [str(caught.value)]


@pytest.mark.parametrize("make", [QueensGame, StratagemGame])
def test_fifty_new_games_leak_no_widgets(make):
    before = set(_instances)
    game = make()
    open_with_one_game = len(_instances)
    for turn in range(50):
        click(game, (0, 0))
        control(game, "New game").click()
        if make is QueensGame:
            control(game, "N").value = 4 + (turn + 5) % 10
    assert len(_instances) == open_with_one_game
    game.close()
    assert set(_instances) == before


def test_the_static_board_needs_no_stylesheet():
    html = QueensGame(4, position=[(0, 1)])._repr_mimebundle_()["text/html"]
    assert html.count("♛") == 1 and "<table" in html and "<style" not in html
