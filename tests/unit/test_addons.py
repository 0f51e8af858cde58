"""The games that the lessons end on, before an answer, with a right one, and with wrong ones."""

from html import unescape

import pytest
from loopboard.widgets import QueensGame, QueensSearch, StratagemGame

from helpers import QUEENS_WIN, click, control, html_in, press
from loopboard.errors import UserError
from loopboard.rules import queens


@pytest.fixture
def answer(course):
    def check(name, source=None):
        exercise = course.exercise(name)
        course.check(exercise, source or exercise.solution)

    return check


def marked(game, name):
    cells = [(r, c, button) for r, row in enumerate(game.buttons) for c, button in enumerate(row)]
    return {(r, c) for r, c, button in cells if name in button._dom_classes}


@pytest.mark.parametrize("name", ["on-board", "light-lines", "count-row", "read-size", "print-board"])
@pytest.mark.parametrize("solved", [False, True])
def test_the_game_can_be_won_before_and_after_solving(answer, name, solved):
    if solved:
        answer(name)
    game = QueensGame(4, using=name)
    click(game, *QUEENS_WIN)
    assert "You won" in game.message and "lb-differs" not in html_in(game)


@pytest.mark.parametrize("name", ["on-board", "light-lines", "count-row", "print-board"])
@pytest.mark.parametrize("source", ["while True: pass", "1 / 0", "if ("])
def test_broken_code_gets_a_sentence(answer, name, source):
    answer(name, source)
    game = QueensGame(4, using=name)
    click(game, (0, 1))
    assert "didn't finish" in unescape(html_in(game)) and "went wrong" not in game.message


def test_squares_past_the_edge(answer):
    game = QueensGame(4, using="on-board")
    outside = control(game, "row -1, column 2, off the board")
    outside.click()
    assert "is off the board" in game.message
    answer("on-board", "on_board = row < n and 0 < col <= n")
    outside.click()
    assert "would put the queen on (3, 2)" in game.message and not queens.find_queens(game.board)
    assert "IndexError" in press(game, "row 1, column 4, off the board")
    click(game, (1, 0))
    assert "but it is on it" in game.message


def test_the_squares_that_their_loop_names_are_lit(answer):
    answer("light-lines", "for i in range(n + 1):\n    print(i, i)")
    game = QueensGame(4, using="light-lines")
    click(game, (0, 1))
    assert marked(game, "lb-lit") == {(i, i) for i in range(4)}
    assert "(4, 4) is off the board" in html_in(game)


def test_rows_are_counted_by_their_code(answer):
    answer("count-row", 'count = 0\nif "Q" in line:\n    count = 1')
    game = QueensGame(4, using="count-row")
    click(game, (0, 0), (0, 2), (1, 1))
    assert "<span>✗ 1 (really 2)</span><span>1 queen</span><span>0 queens</span>" in html_in(game)


@pytest.mark.parametrize(
    ("source", "lines", "size", "words"),
    [
        ("", ["3", "four", "6"], 6, "The loop accepted 6"),
        (None, ["", "<b>", "5"], 5, "Your loop accepted 5"),
        (None, ["25"], 4, "only go up to 20"),
        ("n = int(input())", ["3"], 4, "ended with `3`, but a size must be"),
        ("n = int(input())", ["x"], 4, "ValueError"),
        ("n = 0\nwhile n < 9:\n    n = int(input())", ["5"], 4, "though that is a valid size"),
    ],
)
def test_the_board_has_the_size_that_their_loop_accepts(answer, source, lines, size, words):
    if source != "":
        answer("read-size", source)
    game = QueensGame(4, using="read-size")
    for line in lines:
        control(game, "Size").value = line
        press(game, "Enter")
    assert len(game.board) == size and words in game.message and "<b>\n" not in html_in(game)


def test_their_printer_echoes_the_board(answer):
    answer("print-board", 'for line in board:\n    print("<".join(line))')
    game = QueensGame(4, using="print-board")
    click(game, (0, 1))
    assert "*&lt;Q&lt;*&lt;*" in html_in(game)


def test_clicks_are_shown_as_calls():
    game = QueensGame(4, show_calls=True)
    click(game, (0, 1), (1, 1), (0, 1))
    shown = html_in(game)
    assert all(f"Outcome.{name}" in shown for name in ("PLACED", "UNSAFE", "REMOVED"))
    assert "queens.attackers(board, 1, 1)\n[(0, 1)]" in shown


@pytest.mark.parametrize(
    ("source", "up", "left", "words"),
    [
        (None, {(2, 1)}, {(0, 3)}, "(2, 1) over (1, 1)"),
        ("moves = [[2, 1, 1, 1]]", {(2, 1)}, set(), "misses (0, 3) over (0, 2)"),
        ("moves = [(1, 0, 0, 0)]", {(1, 0)}, set(), "would land off the board"),
        ("moves = [1, 2]", set(), set(), "four numbers"),
    ],
)
def test_the_moves_that_their_code_finds_are_marked(answer, source, up, left, words):
    answer("list-moves", source)
    game = StratagemGame(empty=(0, 1), using="list-moves")
    assert (marked(game, "lb-jump-up"), marked(game, "lb-jump-left")) == (up, left)
    assert words in html_in(game)


@pytest.mark.parametrize(("n", "tries"), [(4, 26), (6, 171), (8, 876)])
def test_the_replay_ends_on_a_solution(n, tries):
    replay = QueensSearch(n)
    assert "Take back" in press(replay, "Next dead end")
    assert press(replay, "End") == f"Solved, after trying {tries} squares." and queens.is_won(replay.board)


def test_the_replay_searches_round_a_pinned_queen():
    replay = QueensSearch(6)
    press(replay, "End")
    click(replay, (0, 0))
    assert "No solution has a queen at (0, 0)" in press(replay, "End")
    click(replay, (2, 1))
    press(replay, "End")
    assert queens.is_won(replay.board) and replay.board[2][1] == "Q"
    with pytest.raises(UserError, match="4 to 10"):
        QueensSearch(11)
