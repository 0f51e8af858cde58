"""A magic that isn't quite the first line of its cell, or is missing."""

import pytest
from loopboard.widgets.notebook.lost_line import exercise_of

from frames import stepper_in
from loopboard.errors import UserError

CHECK, ANSWER = "%%check rim-squares", "rim = 0\nif n > 1:\n    rim = 4 * (n - 1)"


@pytest.mark.parametrize(
    "cell",
    [
        f"# my answer\n{CHECK}\n{ANSWER}",
        f"\n\n {CHECK}\n{ANSWER}",
        f"    {CHECK}\n{ANSWER}",
        f"\t{CHECK}\n\t" + ANSWER.replace("\n", "\n\t"),
        f"%load_ext loopboard.widgets\n{CHECK}\n{ANSWER}",
        f"%check rim-squares\n{ANSWER}",
        f"%% Check rim-squares  # mine\n{ANSWER}",
        f"{CHECK}\n{CHECK}\n{ANSWER}",
    ],
)
def test_what_was_plainly_meant_is_done(shell, course, cell):
    shell.run_cell(cell).raise_error()
    assert shell.shown[-1].verdict.status == "passed"
    assert course.progress.get("rim-squares").code.strip() == ANSWER


@pytest.mark.parametrize("head", [f"%%trace\n{CHECK}", f"{CHECK}\n%%trace --table"])
@pytest.mark.parametrize("answer", [ANSWER, "rim = n"])
def test_both_magics_check_it_and_open_the_stepper(shell, head, answer):
    shell.run_cell(f"{head}\n{answer}").raise_error()
    assert (
        "Nothing has run yet" in stepper_in(shell.shown[-1]).message
        and shell.shown[-1].verdict.status != "not-attempted"
    )


@pytest.mark.parametrize("head", ["# look\n%%trace", " %%trace", "%trace"])
def test_a_trace_is_forgiven_too(shell, head):
    shell.run_cell(f"{head}\nif True:\n    x = 7").raise_error()
    assert shell.user_ns["x"] == 7 and shell.shown


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (f"n = 4\n{CHECK}\n{ANSWER}", "here it is line 2. Move it up, above `n = 4`"),
        ("# a\nx = 1\n%%trace\ny = 2", "`%%trace` must be the first line of its cell, but here it is line 3"),
        (f"{CHECK}\n{ANSWER}\n%%check last-row\nlast = n", "Move the second, with its code"),
        (f"{CHECK} rim = 4", "Move `rim = 4` to the line below"),
    ],
)
def test_otherwise_it_says_what_to_move(shell, cell, words):
    with pytest.raises(UserError) as caught:
        shell.run_cell(cell).raise_error()
    assert words in str(caught.value)


def test_a_magic_that_is_only_text_is_left_alone(shell, course):
    shell.run_cell('text = """\n%%trace\n"""').raise_error()
    shell.run_cell("check = 4\nrest = (7\n    % check)\nprint(rest)").raise_error()
    shell.run_cell("%%writefile notes.txt\nFirst write\n%%trace").raise_error()
    assert "%%trace" in shell.user_ns["text"] and "%%trace" in (course.folder / "notes.txt").read_text(
        "utf-8"
    )


def test_a_cell_that_lost_its_line_is_recognised(course):
    assert exercise_of("check-last-row", "anything") == "last-row"
    stub = course.exercise("queen-safe").stub
    assert exercise_of("cell-31", f"{stub}\nsafe = True") == "queen-safe", "as in a released notebook"
    assert (
        exercise_of("a-new-cell", stub)
        is exercise_of("cell-3", "n = len(board)\nprint(n, 'rows in all')")
        is None
    )


@pytest.mark.parametrize("typed", ["B", "3", "row 2, column 1", "answer = B", "print(3)", "x = 3", "# B"])
def test_an_answer_typed_below_a_question_is_sent_to_the_panel(shell, capsys, typed):
    shell.run_cell(f"%question first-guess\n{typed}").raise_error()
    is_answer = typed not in ("print(3)", "x = 3", "# B")
    assert shell.shown and ("Click your answer in the panel" in capsys.readouterr().out) == is_answer
