import pytest
from loopboard.widgets.stepper.stepper import Stepper

from helpers import control, html_in, press
from loopboard.checking import ClickCells
from loopboard.running import record
from loopboard.running.recording.visits import visits_by_grid

GIVEN = {"board": [["a", "b"], ["c", "d"]]}
NESTED = "for r in range(2):\n  for c in range(2):\n    "


def predicting(source, *cells):
    panel = Stepper(record(source, GIVEN), predict=True)
    for row, col in cells:
        panel._grid.buttons[row][col].click()
    return panel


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


def test_a_repeated_cell_is_the_right_answer_and_only_full_marks_get_a_star():
    panel = predicting(NESTED + "print(board[r][r])", (0, 0), (0, 0), (1, 1), (1, 1))
    assert "4 of 4" in panel.message and "lb-won" in html_in(panel)
    panel = predicting(NESTED + "print(board[r][r])", *[(0, 1)] * 4)
    assert "0 of 4" in panel.message and "lb-won" not in html_in(panel)


def test_going_off_the_board_is_a_move_to_predict():
    source = "for c in range(2):\n  board[0][c] == board[0][c + 1]"
    panel = predicting(source, (0, 0), (0, 1))
    assert "off the board" not in panel.message
    assert press(panel, "Off the board").startswith("Yes, `board[0][2]` is off the board")
    assert "`IndexError`. You predicted 3 of 3" in panel.message
    assert predicting("board[2][0]", (1, 0)).message.startswith("No, `board[2][0]` is off the board")
    assert press(predicting(source), "Off the board").startswith("No, it went to `board[0][0]`")


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("xs = [1]\nxs[1]", "`xs[1]` is off the end"),
        ("xs = [1]\ntry: xs[1]\nexcept IndexError: pass", "catches an `IndexError`: `xs[1]`"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_any_other_failure_is_told(rest, words):
    assert words in predicting(f"board[0][0]\n{rest}", (0, 0)).message


def test_the_controls_do_nothing_until_predict_is_switched_off():
    panel = predicting(NESTED + "print(board[r][c])")
    picture = html_in(panel)
    control(panel, "Speed").value = 150
    for label in ("Step", "Next pass", "End", "Play", "Advance", "Back", "Start"):
        press(panel, label)
        assert html_in(panel) == picture
    control(panel, "Predict").value = False
    assert press(panel, "Step").startswith("Pass 1")


def test_a_question_that_stays_on_a_square_says_to_click_it_once():
    question = ClickCells("q", "Q", code=NESTED + "print(board[r][r])", given=GIVEN)
    assert question.right_answer() == [(0, 0), (1, 1)] and "click it once" in question.prompt()
