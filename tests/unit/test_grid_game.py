"""GridGame, with rules as a learner might write them."""

import importlib
import sys
from types import SimpleNamespace

import pytest
from loopboard.widgets import GridGame

from helpers import click, control, html_in, press
from loopboard.errors import UserError

pytestmark = pytest.mark.usefixtures("course")

START = "def new_board():\n    return [[0, 0, 0], [0, 0, 0]]\n"
COUNTING = START + "def click(board, row, col):\n    board[row][col] += 1\n"
EMPTY = [[0, 0, 0], [0, 0, 0]]


def write(source):
    with open("mine.py", "w", encoding="utf-8") as file:
        file.write(source)


def game_of(source):
    write(source)
    return GridGame("mine.py")


def clicking(*lines):
    return game_of(START + "def click(board, row, col):\n" + "".join(f"    {line}\n" for line in lines))


def test_two_functions_give_a_game_with_undo_and_spoken_names():
    game = game_of(COUNTING)
    board = game.board
    click(game, (1, 2), (1, 2), (0, 0))
    assert board == [[1, 0, 0], [0, 0, 2]] and game.message == "Clicked (0, 0)."
    assert game.buttons[1][2].description == "row 1, column 2, 2"
    press(game, "Undo", "Undo", "Redo")
    assert board == [[0, 0, 0], [0, 0, 2]]
    press(game, "New game")
    assert game.board is board and board == EMPTY


def test_a_win_is_told_and_can_be_undone():
    game = game_of(COUNTING + "def is_won(board):\n    return board[0][0] == 1\n")
    click(game, (0, 0))
    assert game.message == "You won!" and control(game, "Play again")
    assert "won" not in press(game, "Undo")


def test_a_refusal_is_shown_as_text_and_is_no_move():
    game = clicking("print('<i>')", "return '<b>No</b>'")
    click(game, (0, 0))
    assert game.message == "<b>No</b>" and "&lt;b&gt;No" in html_in(game) and "&lt;i&gt;" in html_in(game)
    assert press(game, "Undo") == "There is nothing to undo."


def test_any_object_may_label_shade_and_act():
    class Hidden:
        actions = {"Grow": lambda board: board.append(["b", "b"])}

        def new_board(self):
            return [["a", "b"]]

        def click(self, board, row, col):
            pass

        def label(self, board, row, col):
            return board[row].pop(col).upper() if col else ""

        def shade(self, board, row, col):
            return "red" if board[row][col] == "a" else None

    game = GridGame(Hidden())
    assert [button.description for button in game.buttons[0]] == [
        "row 0, column 0, red",
        "row 0, column 1, B",
    ]
    assert game.board == [["a", "b"]], "looking mustn't change it"
    press(game, "Grow")
    assert len(game.buttons) == 2
    press(game, "Undo")
    assert len(game.buttons) == 1


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("board[row + 5][col] = 1", "line 5"),
        ("while True: pass", "line 5"),
        ("click(board, row, col)", "itself"),
        ("board[1].append(0)", "row 0 has 3 cells and row 1 has 4"),
        ("board.clear()", "list of rows"),
        ("board += [[0, 0, 0] for _ in range(40)]", "30 × 30 at most"),
        ("raise SystemExit", "end the program"),
        ("input()", "input"),
    ],
)
def test_a_failed_click_is_explained_and_leaves_the_board_as_it_was(line, said):
    game = clicking("board[0][0] = 9", line)
    click(game, (0, 1))
    assert said.lower() in game.message.lower() and game.message.endswith("The board is as it was.")
    assert game.board == EMPTY and press(game, "Undo") == "There is nothing to undo."


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (START, r"no `click`.*def click\(board, row, col\)"),
        (START + "def click(row, col): pass", "3 parameters"),
        (COUNTING + "is_won = False", "must be a function"),
        (COUNTING + "actions = [click]", "pair each"),
        (COUNTING + "def new_board(): pass", "must end with `return`"),
        (COUNTING + "def new_board(): return ['ab']", "row 0 is"),
        (COUNTING + "def new_board(): return [[0], [0, 0]]", "same length"),
        (COUNTING + "def new_board(): return [[0] * 10**6]", "1 × 1000000"),
        (COUNTING + "def new_board():\n    while True: pass", "`new_board` didn't finish"),
        ("def click(", "can't be loaded"),
    ],
)
def test_rules_that_cannot_start_are_refused(source, said):
    with pytest.raises(UserError, match=said):
        game_of(source)


@pytest.mark.parametrize("rules", [None, EMPTY, "gone.py", "no-such-game"])
def test_what_is_not_rules_is_refused(rules):
    with pytest.raises(UserError):
        GridGame(rules)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def label(board, row, col): return 1 // (col - 2)", "`label` didn't finish for (0, 2)"),
        ("def shade(board, row, col): return 'red; x: url(y)'", "`shade` gave"),
        ("def is_won(board): return 'yes'", "`True` or `False`"),
    ],
)
def test_a_fault_in_the_looks_is_told_and_the_game_goes_on(source, said):
    game = game_of(COUNTING + source)
    click(game, (0, 0))
    assert said in game.message and game.board[0][0] == 1
    assert "url(y) }" not in html_in(game)


def test_a_loop_with_no_source_is_stopped_too(monkeypatch):
    monkeypatch.setattr("loopboard.gridgame.calling._UNSEEN_SECONDS", 0.05)
    names = {}
    exec(START + "def click(board, row, col):\n    while True:\n        row += 1", names)
    game = GridGame(SimpleNamespace(**names))
    click(game, (0, 0))
    assert "still running" in game.message


def test_an_imported_module_follows_its_file(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    write(COUNTING)
    game = GridGame(importlib.import_module("mine"))
    del sys.modules["mine"]
    write(COUNTING + "def click(")
    click(game, (0, 0))
    assert "can't be loaded" in game.message and game.board == EMPTY
    write(COUNTING.replace("+= 1", "+= 5"))
    click(game, (0, 0))
    assert game.board[0][0] == 5 and "changed mine.py" in game.message


def test_a_changed_new_board_starts_a_new_game_and_a_comment_does_not():
    game = game_of(COUNTING)
    click(game, (0, 0))
    write("# Mine\n" + COUNTING.replace("0]]", "0]]  # empty"))
    click(game, (0, 0))
    assert game.board[0][0] == 2
    write(COUNTING.replace("return ", ""))
    click(game, (0, 0))
    assert "new_board" in game.message and game.board[0][0] == 2
    write(COUNTING.replace(str(EMPTY), "[[7]]"))
    click(game, (1, 2))
    assert game.board == [[7]] and "this is a new game" in game.message
    click(game, (0, 0))
    assert game.board == [[8]] and "new game" not in game.message


def test_shared_rows_and_a_returned_board_are_pointed_out():
    assert "same list" in game_of(COUNTING + "def new_board(): return [[0]] * 2").message
    game = clicking("return [[1]]")
    click(game, (0, 0))
    assert "returned a list" in game.message
