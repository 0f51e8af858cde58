"""%play, %%play and %trace FILE, with no browser."""

import re
from html import unescape

import pytest

from helpers import html_in, press, sample, walk
from loopboard.course import content, folder
from loopboard.course.catalog import Catalog, assignments

QUEENS = "assignments/angry_queens.py"


def run(shell, cell):
    shell.run_cell(cell).raise_error()
    return shell.shown[-1]


def save(panel, path, source):
    path.write_text(source, encoding="utf-8")
    panel.look()
    panel.work()


def downloads(panel, monkeypatch):
    sent = {}
    monkeypatch.setattr(panel._file_buttons, "download", sent.update)
    panel.hand_in(True)
    return sent


def test_from_no_file_to_a_game_that_is_no_assignment(shell, course, monkeypatch):
    bench = run(shell, "%play my game.py")
    assert "no file called `my game.py`" in bench.message and "is empty" in press(bench, "Create the file")
    save(bench, course.folder / "my game.py", "print('<b>', input('Name? '))")
    bench.type("<i>")
    assert "&lt;b&gt; &lt;i&gt;" in html_in(bench) and "<i>" not in html_in(bench)
    assert "waiting" in press(bench, "Undo") and bench.marks is None and "Next:" not in html_in(bench)
    assert downloads(bench, monkeypatch) == {"my game.py": b"print('<b>', input('Name? '))"}


def test_the_checklist_follows_the_file_and_only_a_pass_is_noted(shell, course):
    folder.init(course.folder)
    bench = run(shell, f"%play {QUEENS}")
    assert bench.marks.next_step.item == "intro"
    save(bench, course.folder / QUEENS, "print('Place N queens so that none attacks another.')")
    assert (bench.marks.steps[0].state, bench.marks.next_step.item) == ("works", "size")
    save(bench, course.folder / QUEENS, "print('a'")
    assert "Next: mend line 1" in html_in(bench) and "angry-queens" not in course.progress.records()
    save(bench, course.folder / QUEENS, assignments()["angry-queens"].model_answer())
    assert "Every step works" in html_in(bench) and course.progress.records()["angry-queens"].passed_at
    marks = bench.marks
    bench.type("4")
    bench.work()
    assert bench.marks is marks


def test_show_me_brings_back_the_markers_moves_and_its_random_start(shell):
    solution = assignments()["stratagem"].model_answer()
    bench = run(shell, "%%play stratagem\n" + solution.replace("elif board[to_row][to_col]:", "elif False:"))
    (loss,) = bench.marks.next_step.losses
    press(bench, "Start again", "Show me")
    moment = bench.session.moment
    assert str(loss.symptom) in bench.message and bench.session.lines_read == loss.evidence.typed
    pieces = [str(boards[0].cells).count("True") for boards in (moment.boards_before, moment.boards)]
    assert pieces[0] - pieces[1] == 2, "a piece has landed on another"


def test_the_marks_come_first_and_the_cause_after(shell):
    slip = assignments()["angry-queens"].model_answer().replace("placed -= 1", "placed += 1")
    bench = run(shell, f"%%play angry-queens\n{slip}")
    assert "Show me" in [getattr(part, "description", "") for part in walk(bench)]
    assert "Look at line" not in html_in(bench) and bench._keyboard.pause
    bench.work()
    line = slip[: slip.index("placed += 1")].count("\n") + 1
    assert f"Look at line {line}." in html_in(bench) and not bench._keyboard.pause


def test_stepping_opens_at_the_last_line_typed_and_typing_goes_on(shell):
    program = sample("programs/angry-queens/01_correct.py")
    bench = run(shell, f'# mine\n%%play --type "4" "1 1"\n{program}')
    press(bench, "Step through this turn")
    assert bench.stepper.message.startswith("`1 1` is typed")
    parts = bench.stepper.parts
    assert "just before" in parts.sentence(0) and "is waiting" in parts.sentence(parts.last)
    old = bench.stepper
    bench.type("0 3")
    assert bench.stepper.message.startswith("`0 3` is typed") and old.comm is None
    press(bench, "Back to the console")
    assert bench.stepper is None


def test_a_file_is_traced_from_its_top_without_the_notebooks_variables(shell, course):
    (course.folder / "sum.py").write_text("a = int(input())\nprint(a + b)")
    shell.user_ns["b"] = 1
    bench = run(shell, "%trace sum.py --table")
    assert "Nothing has run yet" in bench.stepper.message and bench.stepper.parts.view["table"]
    bench.type("2")
    assert "NameError on line 2" in bench.stepper.parts.sentence(2) and "a" not in shell.user_ns


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("%play", "a file's name"),
        ("%play notes.ipynb", "must end in `.py`"),
        ("%%play queens\nprint()", "`angry-queens` or `stratagem`"),
        ("%play a.py --table", "isn't an option"),
        ("%trace absent.py", "no file called `absent.py`"),
    ],
)
def test_a_slip_in_the_command_gets_a_sentence(shell, cell, words):
    error = str(shell.run_cell(cell).error_in_exec)
    assert words in error and "Create" not in error


def test_lesson_08b_shows_what_it_says(shell):
    lesson = (content.lessons_folder() / "08b-a-whole-program/lesson.md").read_text(encoding="utf-8")
    cell = re.search(r"(?s)```python\n(%%play.*?)```", lesson)[1]
    page = unescape(html_in(run(shell, cell)))
    line, code = re.search(r"\| line (\d+), `(.*?)` \|", lesson).groups()
    assert f"line {line}, in <module>\n    {code}\nIndexError" in page and "row = 3" in page

    fence = re.search(r"(?s)```py\n(    # Drive there.*?)```", lesson)[1]
    fenced = re.sub(r"(?s)    # Drive there.*grass -= 1\n", fence, cell.partition("\n")[2])
    moment = run(shell, f"%%play --type r l r l r l r l\n{fenced}").session.moment
    assert moment.output.endswith("All mown!\n") and str(moment.boards[0].cells).count("#") == 7

    finished = Catalog().find("mower-game").solution
    assert "8 moves" in run(shell, f"%%play --type u r r d l l d r r\n{finished}").session.moment.output
