import re

import pytest
from loopboard.widgets import QueensGame, StratagemGame
from loopboard.widgets.exercises.questions import question_panel

from frames import frame_at, stepper_in
from helpers import ROOT, click, control, html_in, loopboard, press, sample, walk
from loopboard.checking import ClickCells, FillTable, OrderLines, Predict, grid
from loopboard.errors import UserError

ALIASED = sample("answers/make-board/04_same_row.py")
HINTS = ["Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3"]


def checked(shell, name, source):
    shell.run_cell(f"%%check {name}\n{source}").raise_error()
    return shell.shown[-1]


def labels(panel):
    return [part.description for part in walk(panel) if hasattr(part, "click")]


def test_help_comes_a_stage_at_a_time_and_hints_stay_open(shell, course):
    panel = checked(shell, "make-board", ALIASED)
    assert "Hint 1." not in html_in(panel)
    press(panel, HINTS[0])
    assert "Hint 1." in html_in(panel) and "Hint 2." not in html_in(panel)
    panel = checked(shell, "make-board", ALIASED)
    press(panel, *HINTS[1:], "Show the change…", "Not yet")
    assert "The change to" not in html_in(panel) and not course.progress.get("make-board").saw_solution
    press(panel, "Show the change…", "Show it, and note that")
    assert "lb-put-in" in html_in(panel) and course.progress.get("make-board").saw_solution


def test_an_emptied_cell_is_not_called_unattempted_after_a_pass(shell):
    assert "Not attempted yet" in html_in(checked(shell, "count-row", "# Nothing."))
    checked(shell, "count-row", 'count = line.count("Q")')
    shown = html_in(checked(shell, "count-row", "# Nothing."))
    assert "Not attempted" not in shown and "an earlier answer passed" in shown


def test_with_no_mend_the_hints_lead_to_the_solution(shell, course):
    panel = checked(shell, "make-board", "# Nothing yet.")
    press(panel, *HINTS, "Put the solution in order", "Check this order")
    assert "Not yet." in html_in(panel) and "model answer" not in html_in(panel)
    press(panel, "Show the solution…", "Not yet", "Show the solution…")
    assert "model answer" not in html_in(panel) and not course.progress.get("make-board").saw_solution
    press(panel, "Show it, and note that")
    assert "model answer" in html_in(panel) and course.progress.get("make-board").saw_solution


def test_the_model_answer_is_offered_after_a_pass(shell, course):
    panel = checked(shell, "make-board", sample("answers/make-board/02_comprehension.py"))
    press(panel, "Compare with the model answer")
    assert "board.append" in html_in(panel) and not course.progress.get("make-board").saw_solution


@pytest.mark.parametrize("setting", ["solutions = false", "solutions = no", "solution = false"])
def test_an_instructor_can_turn_solutions_off(shell, course, setting):
    (course.folder / "loopboard.toml").write_text(setting, encoding="utf-8-sig")
    panel = checked(shell, "make-board", ALIASED)
    press(panel, *HINTS)
    assert "No more help" in labels(panel) and re.search("olutions (are )?off", html_in(panel))
    passed = checked(shell, "make-board", course.exercise("make-board").solution)
    assert "Compare with the model answer" not in labels(passed)


def test_the_stepper_opens_on_the_failing_case(shell):
    panel = checked(shell, "queen-safe", sample("answers/queen-safe/06_one_diagonal.py"))
    press(panel, "Step through this case")
    ((_, given),) = frame_at(stepper_in(panel).parts, 0)["vars"]
    assert {("row", "1", False), ("col", "0", False)} <= set(given)


def test_a_check_leaves_the_notebooks_variables_alone_and_a_stub_saves_nothing(shell, course):
    shell.run_cell("board = 'mine'")
    assert checked(shell, "make-board", "").verdict.status == "not-attempted"
    assert not course.progress.path.exists()
    checked(shell, "make-board", ALIASED)
    assert shell.user_ns["board"] == "mine"


@pytest.mark.parametrize(
    "cell",
    [
        "%%check\nx",
        "%check make-board",
        "%%check nope\nx",
        "%question make-board",
        "%check make-board no.py",
        "%question",
    ],
)
def test_a_wrong_first_line_gets_a_sentence(shell, cell):
    assert isinstance(shell.run_cell(cell).error_in_exec, UserError)


def test_queens_plays_by_the_latest_answer_and_says_when_it_disagrees(shell, course):
    game = QueensGame(4, using="queen-safe")
    click(game, (0, 1), (1, 0))
    assert "is not safe" in game.message
    checked(shell, "queen-safe", sample("answers/queen-safe/06_one_diagonal.py"))
    click(game, (1, 0))
    assert (
        game.board[1][0] == "Q" and "the real rules disagree" in game.message and "up-right" in game.message
    )
    checked(shell, "queen-safe", "while True: pass")
    click(game, (3, 3))
    assert "didn't stop" in game.message


def test_stratagem_and_the_board_can_be_swapped_too(shell):
    checked(shell, "jump-valid", sample("answers/jump-valid/06_diagonal.py"))
    game = StratagemGame((2, 2), using="jump-valid")
    click(game, (0, 0), (1, 1))
    assert "real rules disagree. A jump must go along a row or a column" in game.message
    checked(shell, "make-board", ALIASED)
    game = QueensGame(4, using="make-board")
    click(game, (0, 2))
    assert [row[2] for row in game.board] == ["Q"] * 4
    with pytest.raises(UserError, match="doesn't stand in"):
        StratagemGame(using="queen-safe")


def test_a_prediction_answers_the_particular_choice(course):
    task = Predict("p", "P", code="print(list(range(2)))", wrong={"[1, 2]": "It starts at 0."})
    panel = question_panel(task, course)
    assert "It starts at 0." in press(panel, "[1, 2]")
    assert press(panel, "[0, 1]") == "Right!" and course.progress.get("p").attempts == 2


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([(0, 1), (1, 1), (2, 1)], "Right!"),
        ([(1, 0), (1, 1), (1, 2)], "first index is the row"),
        ([(2, 1), (1, 1), (0, 1)], "another order"),
        ([(0, 1), (1, 1)], "goes on further"),
        ([(1, 1), (2, 1)], "Only the start"),
        ([(0, 1), (0, 2)], "click 2"),
    ],
)
def test_clicked_cells_get_feedback_on_how_they_differ(course, cells, words):
    task = ClickCells(
        "c", "C", code="for r in range(3):\n  board[r][1]", given={"board": grid("*** *** ***")}
    )
    panel = question_panel(task, course)
    click(panel._grid, *cells)
    assert words in press(panel, "Check")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (["1", " 3"], "Right!"),
        (["0", "1"], "as the pass begins"),
        (["3", ""], "one pass later"),
        (["1", ""], "Right so far"),
    ],
)
def test_a_trace_table_names_the_first_wrong_box(course, typed, words):
    panel = question_panel(
        FillTable("t", "T", code="t = 0\nfor i in [1, 2]:\n  t += i", columns=["t"]), course
    )
    for number, text in enumerate(typed, 1):
        control(panel, f"t in pass {number}").value = text
    assert words in press(panel, "Check")


def test_any_order_of_lines_that_works_passes(course):
    panel = question_panel(OrderLines("o", "O", result="c", solution="a = 1\nb = 2\nc = a + b"), course)
    assert "Right" not in press(panel, "Check this order")
    for place, line in enumerate(["b = 2", "a = 1"]):
        press(panel, line, panel._puzzle.lines[place])
    assert press(panel, "Check this order") == "Right!"


def test_a_solved_line_puzzle_reopens_solved(course):
    exercise = OrderLines("o", "O", result="c", solution="a = 1\nb = 2\nc = a + b")
    course.check(exercise, "b = 2\na = 1\nc = a + b")
    panel = question_panel(exercise, course)
    assert panel._puzzle.lines == ["b = 2", "a = 1", "c = a + b"] and panel.message == "Right!"


@pytest.mark.parametrize("name", ["make-board", "last-row"])
def test_a_cell_that_holds_its_stub_offers_the_last_answer(shell, course, name):
    stub = course.exercise(name).starting_code
    assert "answered this before" not in html_in(checked(shell, name, stub))
    assert "answered this before" not in html_in(checked(shell, name, 'mine = "<b>"'))
    offer = html_in(checked(shell, name, stub))
    assert "answered this before" in offer and "mine = &#34;&lt;b&gt;&#34;" in offer


def test_the_manuals_own_lesson_works_beside_a_broken_one(shell, course):
    manual = (ROOT / "docs/authoring.md").read_text(encoding="utf-8")
    for name, text in [
        ("20-corners", re.search("```python\n(from loopboard.*?)```", manual, re.S)[1]),
        ("21-broken", "\n1 / 0"),
    ]:
        (course.folder / "lessons" / name).mkdir(parents=True)
        (course.folder / "lessons" / name / "exercises.py").write_text(text, encoding="utf-8")
        assert loopboard("verify").returncode == (name == "21-broken")
    assert checked(shell, "top-corners", "count = 0").verdict.status == "failed"
    assert "21-broken/exercises.py didn't load (line 2)" in str(
        shell.run_cell("%question gone").error_in_exec
    )
