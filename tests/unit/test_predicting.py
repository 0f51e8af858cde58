import pytest

from loopboard.checking import ClickCells
from loopboard.running import record
from loopboard.running.player.parts import Parts
from loopboard.running.recording.visits import visits_by_grid

GIVEN = {"board": [["a", "b"], ["c", "d"]]}
NESTED = "for r in range(2):\n  for c in range(2):\n    "


def moves(source):
    return Parts(record(source, GIVEN)).part("predict")["moves"]


@pytest.mark.parametrize(
    ("source", "count"),
    [
        (NESTED + "print(board[r][r])", 4),
        (NESTED + "if board[r][c] != 'Q':\n      board[r][c] = 'Q'", 4),
        ("if board[0][0] == 'x': pass\nelif board[0][0] == 'y': pass", 1),
        ("def free(): return board[0][0] != 'Q'\ndef put(): board[0][0] = 'Q'\nif free(): put()", 1),
        ("def look(): board[0][0]\nlook()\nlook()", 2),
        ("while board[0][0] != 'aaa':\n  board[0][0] += 'a'", 3),
        ("[board[0][0] for _ in range(3)]", 3),
        ("[board[0][c] for c in range(2) if board[0][c] != 'Q']", 2),
        ("[c for c in range(3) if board[0][0] != 'Q']", 3),
    ],
)
def test_each_pass_makes_its_own_visit(source, count):
    (visits,) = visits_by_grid(record(source, GIVEN)).values()
    assert len(visits) == count


def test_a_repeated_cell_is_the_right_answer():
    answers = [move["answers"][0][0] for move in moves(NESTED + "print(board[r][r])")]
    assert answers == [(0, 0), (0, 0), (1, 1), (1, 1)]


def test_going_off_the_board_is_a_move_to_predict():
    *before, last = moves("for c in range(2):\n  board[0][c] == board[0][c + 1]")
    assert "off the board" not in str(before)
    cell, words = last["answers"][0]
    assert cell is None and words.startswith("`board[0][2]` is off the board")
    assert last["news"] == ["That stops the code with an `IndexError`."]


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("xs = [1]\nxs[1]", "`xs[1]` is off the end"),
        ("xs = [1]\ntry: xs[1]\nexcept IndexError: pass", "catches an `IndexError`: `xs[1]`"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_any_other_failure_is_told(rest, words):
    assert words in moves(f"board[0][0]\n{rest}")[0]["news"][0]


def test_a_question_waits_for_its_cell_to_be_built_but_comes_before_its_answer():
    (move,) = moves("xs = []\nxs.append(1)\nn = 0\nxs[n]")
    assert (move["askedAt"], move["position"]) == (2, 4)


def test_a_question_that_stays_on_a_square_says_to_click_it_once():
    question = ClickCells("q", "Q", code=NESTED + "print(board[r][r])", given=GIVEN)
    assert question.right_answer() == [(0, 0), (1, 1)] and "click it once" in question.prompt()
