"""A piece that exists only here. It is declared once, and the game and the exercise do the rest."""

import re

import pytest
from loopboard.widgets import QueensGame

from helpers import click, html_in, press
from loopboard.checking.judge import check
from loopboard.errors import UserError
from loopboard.games.queens import pieces
from loopboard.games.queens.exercises import SafeSquare

KNIGHT = pieces.Piece("knight", "♞", lambda a, b: {abs(a[0] - b[0]), abs(a[1] - b[1])} == {1, 2})
LEAPS = "(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)"
ANSWER = f"""\
n = len(board)
safe = True
for down, across in [{LEAPS}]:
    r = row + down
    c = col + across
    if 0 <= r < n and 0 <= c < n:
        if board[r][c] == "Q":
            safe = False"""


@pytest.fixture
def knights(monkeypatch):
    monkeypatch.setattr(pieces, "PIECES", [*pieces.PIECES, KNIGHT])
    return SafeSquare("knight-safe", "Knights", piece="knight", result="safe", solution=ANSWER)


def test_it_plays_in_the_game(knights):
    game = QueensGame(4, piece="knight", shade=True)
    click(game, (0, 0), (0, 1), (1, 2))
    assert game.message == "(1, 2) is not safe: the knight at (0, 0) attacks it."
    assert game.buttons[0][1].description == "row 0, column 1, knight"
    assert 'data-hatched="6 7 8 9 10"' in html_in(game) and f"\\{ord('♞'):06x}" in html_in(game)
    assert "Angry Knights" in repr(game) and repr(game).count("♞") == 2
    for _ in range(2):
        click(game, tuple(map(int, re.findall(r"\d", press(game, "Hint")))))
    assert "You won! 4 knights stand" in game.message


def test_a_right_answer_passes_and_a_queens_rule_does_not(knights, course):
    assert check(knights, ANSWER).status == "passed"
    verdict = check(knights, course.exercise("queen-safe").solution)
    assert verdict.headline == "You said (1, 2) is safe, but the knight at (0, 0) attacks it."


@pytest.mark.parametrize(
    ("old", "new", "mistake", "words"),
    [
        (
            ", (-2, -1)",
            "",
            "missed-attack",
            "the knight at (0, 0) attacks it. A change to `[(1, 2)",
        ),
        ("0 <= r < n and 0 <= c < n", "r < n and c < n", "negative-index", "wraps round to (0, 3)"),
        (
            '== "Q":',
            '== "Q" and (down, across) != (-2, -1):',
            "missed-attack",
            "does look at (0, 0), but doesn't count it",
        ),
    ],
)
def test_a_wrong_answer_is_diagnosed(knights, old, new, mistake, words):
    verdict = check(knights, ANSWER.replace(old, new))
    assert verdict.mistake == mistake and words in verdict.message


def test_an_unknown_piece_is_refused():
    with pytest.raises(UserError, match='"queen", "rook" or "bishop", not \'knight\''):
        SafeSquare("k", "K", piece="knight", result="safe", solution=ANSWER)
    with pytest.raises(UserError, match="piece must be"):
        QueensGame(piece="knight")
