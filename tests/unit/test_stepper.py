import pytest
from loopboard.widgets.stepper.stepper import Stepper

from helpers import html_in, press
from loopboard.errors import UserError
from loopboard.running import record

SCAN = "for r in range(2):\n  for c in range(2):\n    print(board[r][c])"


def stepper(source, **options):
    return Stepper(record(source, {"board": [["a", "b"], ["c", "d"]]}), **options)


def test_back_returns_to_the_very_same_picture():
    panel = stepper(SCAN)
    press(panel, "Step", "Step", "Step")
    picture = html_in(panel)
    assert 'title="being read"' in picture
    press(panel, "Step", "Step", "Back", "Back")
    assert html_in(panel) == picture


def test_next_pass_follows_the_loop_that_is_running():
    panel = stepper(SCAN)
    assert press(panel, "Next pass", "Next pass").startswith("Pass 2 of the outer loop")
    assert press(panel, "Step", "Next pass").startswith("Pass 2 of the inner loop")


def test_one_write_lights_every_shared_row():
    panel = stepper("rows = [[0, 0]] * 3\nrows[0][1] = 5")
    press(panel, "End")
    assert html_in(panel).count('title="being written"') == 3
    assert "the same list as row 0" in html_in(panel)


def test_a_wrap_and_a_miss_are_drawn_off_the_board():
    panel = stepper("board[-1][0]\nboard[2][0]")
    assert "no row 2" in panel.message and 'title="off the board"' in html_in(panel)
    press(panel, "Back")
    assert 'title="wraps round"' in html_in(panel)


def test_prediction_is_scored():
    panel = stepper(SCAN, predict=True)
    for row, col in [(0, 0), (1, 0), (1, 0), (1, 1)]:
        panel._grid.buttons[row][col].click()
    assert "You predicted 3 of 4 cells." in panel.message


@pytest.mark.parametrize("table", [False, True])
def test_the_learners_text_stays_text(table):
    panel = stepper("x = ['<script>']\nfor y in x:\n  print(y)\nraise ValueError(y)", table=table)
    for _ in range(5):
        assert "<script" not in html_in(panel) + panel._static_html()
        press(panel, "Back")
    assert "&lt;script&gt;" in html_in(panel)


def test_without_a_kernel_the_board_is_numbered_in_order_of_visit():
    picture = stepper("board[1][1]\nboard[0][0]")._repr_mimebundle_()["text/html"]
    assert picture.index("visit 2") < picture.index("visit 1")


def test_the_magic_uses_and_leaves_the_notebooks_variables(shell):
    shell.run_cell("board = [[1, 2]]\ndef first(b):\n  return b[0][0]", store_history=True)
    shell.run_cell('%%trace --type "-4"\nboard[0][1] = int(input()) + first(board)').raise_error()
    assert shell.user_ns["board"] == [[1, -3]]
    assert "visit 1" in shell.shown[-1]._static_html()


@pytest.mark.parametrize(
    "cell", ["%%trace fast\nx", "%%trace --budget no\nx", '%%trace --type "4\nx', "%trace"]
)
def test_a_wrong_first_line_gets_a_sentence(shell, cell):
    assert isinstance(shell.run_cell(cell).error_in_exec, UserError)
