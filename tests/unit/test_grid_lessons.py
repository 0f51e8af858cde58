"""Lessons 14 to 17: their grids on a learner's answers, and how numbers and pictures are drawn."""

import random
import re
import runpy

import pytest
from loopboard.widgets import GridGame

from frames import frame_at, stepper_in
from helpers import click, press
from loopboard.checking.attempt import expectations
from loopboard.checking.judge import check
from loopboard.course import content
from loopboard.course.catalog import Catalog
from loopboard.course.syllabus import uses
from loopboard.drawing import short_number
from loopboard.publishing import wheels
from loopboard.publishing.notebooks import read_lesson

CATALOG = Catalog()
RULES = {path.stem: path for path in content.lessons_folder().glob("*/rules/*.py")}
PLAYING = [
    task
    for lesson in CATALOG.lessons
    for task in lesson.tasks
    if getattr(task, "plays", "").partition(".")[0] in RULES
]


def answer(course, name, old="", new=""):
    solution = CATALOG.find(name).solution
    assert old in solution
    course.progress.note_attempt(name, False, solution.replace(old, new))


@pytest.mark.parametrize("exercise", PLAYING, ids=lambda exercise: exercise.name)
def test_the_rules_agree_with_the_exercise_that_stands_in_for_them(exercise):
    game, _, part = exercise.plays.partition(".")
    real = runpy.run_path(RULES[game])[part]
    assert [real(**case.given) for case in exercise.all_cases] == expectations(exercise)


def test_the_site_has_the_rules():
    assert RULES.keys() <= {name.split("/")[-1][:-3] for name, _ in wheels.our_files(solutions=True)}


def test_the_spreadsheet_shows_the_learners_totals_right_or_wrong(course):
    game = GridGame("spreadsheet", using=["row-totals", "transpose-table"])
    answer(course, "row-totals", "total = 0", "total = 100")
    click(game, (0, 0))
    assert game.buttons[0][4].description.endswith("row total 112") and "real rules" in game.message
    answer(course, "row-totals")
    answer(course, "transpose-table")
    press(game, "Transpose")
    click(game, (1, 2), (2, 2))
    assert "You won" in game.message and len(game.buttons) == 5


@pytest.mark.parametrize(
    ("new", "said", "is_kept"),
    [("300 - ", "real rules put `35`", True), ("'x' * ", "can't use", False), ("1 // 0 - ", "line 5", False)],
)
def test_a_wrong_filter_is_shown_if_it_can_be(course, new, said, is_kept):
    answer(course, "invert-picture", "255 - ", new)
    game = GridGame("paint", using="invert-picture")
    assert said.lower() in press(game, "Invert").lower()
    assert game.board[0][0] == (80 if is_kept else 220)


def test_minesweeper_is_won_by_the_learners_counts_and_lost_on_a_mine(course):
    answer(course, "count-mines")
    random.seed(1)
    game = GridGame("minesweeper", using="count-mines")
    click(game, (3, 4))
    squares = [(r, c) for r in range(7) for c in range(9)]
    mines = [(r, c) for r, c in squares if game.board[r][c] == "M"]
    assert len(mines) == 8 and all(game.buttons[r][c].description.endswith("closed") for r, c in mines)
    click(game, mines[0])
    assert "Boom" in game.message
    press(game, "Undo")
    for r, c in squares:
        if game.board[r][c] == ".":
            click(game, (r, c))
    assert "You won" in game.message


def test_the_glider_glides_by_the_learners_rule(course):
    answer(course, "life-step")
    game = GridGame("life", using="life-step")
    before = [line[:-1] for line in game.board[:-1]]
    assert press(game, *["Step"] * 4) == "Alive now: 5."
    assert [line[1:] for line in game.board[1:]] == before


def test_lights_out_is_won_in_three_clicks(course):
    (course.folder / "lights_out.py").write_text(CATALOG.find("lights-out").solution, encoding="utf-8")
    game = GridGame("lights_out.py")
    click(game, (0, 0), (2, 2), (3, 4))
    assert game.message == "You won!"


@pytest.mark.parametrize("number", ["14", "15", "16", "17"])
def test_a_lesson_needs_only_those_that_it_says(number):
    needed = {*(f"0{n}" for n in range(9)), number, *(["12"] if number == "17" else [])}
    taught = {
        name for each in CATALOG.lessons if each.name.split("-")[0] in needed for name in each.introduces
    }
    lesson = next(each for each in CATALOG.lessons if each.name.startswith(number))
    cells = read_lesson(content.lessons_folder() / lesson.name, solved=True).cells
    sources = [re.sub(r"(?m)^%.*", "", cell.source) for cell in cells if cell.cell_type == "code"]
    sources += [getattr(task, "code", "") for task in lesson.tasks]
    assert set().union(*map(uses, sources)) - taught == (
        {"import"} if number == "17" else set()
    )  # 12 shows it


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        (25 / 3, "8.333…"),
        (-12.5, "-12.5"),
        (1 / 30000, "3.333…e-05"),
        (1 / 3000, "0.000333…"),
        (10**11, "1" + "0" * 11),
    ],
)
def test_a_long_float_keeps_its_size(number, shown):
    assert short_number(repr(number)) == shown


def test_a_picture_is_traced_in_its_greys_and_a_table_is_not(shell):
    shell.run_cell("%%trace\npicture = [[16, 300]]\ntable = [[32, 1 / 3]]").raise_error()
    last = str(frame_at(stepper_in(shell.shown[-1]).parts, 2))
    assert "'#101010', '#ffffff'" in last and "#202020" not in last and "0.333…" in last


def test_a_failed_filter_marks_the_pixels_that_differ():
    exercise = CATALOG.find("brighten-picture")
    given, wanted, yours = check(exercise, exercise.solution.replace("append(255)", "append(0)")).pictures
    assert given.greys and wanted.greys and yours.greys
    assert list(yours.highlights) == [(0, 2)]
