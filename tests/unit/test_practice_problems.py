"""Every generator, over many seeds. LOOPBOARD_SEEDS=200 tries more of them."""

import os
from dataclasses import replace
from random import Random

import pytest

import plain_python
from loopboard.checking import selftest
from loopboard.checking.attempt import Answer, expectations
from loopboard.checking.exercise import Exercise
from loopboard.checking.showing import on_paper
from loopboard.course.catalog import Catalog
from loopboard.course.syllabus import uses
from loopboard.practice import problems
from loopboard.practice.drill import CLICK, KINDS, MEND, PREDICT, READING, TABLE
from loopboard.practice.problems import Recipe, make, roll
from loopboard.practice.slips import swap
from loopboard.tutor.source import is_same_code

SEEDS = range(int(os.environ.get("LOOPBOARD_SEEDS", 10)))
LESSONS = Catalog().lessons
TOPICS = {lesson.topic.name: lesson for lesson in LESSONS if lesson.topic}
each_topic = pytest.mark.parametrize("name", TOPICS)
ANSWERERS = {PREDICT: plain_python.prediction, CLICK: plain_python.clicks, TABLE: plain_python.table}


def test_each_lesson_has_its_topic():
    assert " ".join(f"{lesson.name[:2]} {name}" for name, lesson in TOPICS.items()) == (
        "01 decisions 02 loops 03 lists 04 input 05 boards 06 nested-loops 07 rows-and-columns 08 diagonals "
        "10 jumps 12 functions 13 recursion 14 tables 15 pictures 16 neighbours 17 rules"
    )


def check_reading(problem):
    task, answer_to = problem.task, ANSWERERS[problem.recipe.kind]
    right, slipped = problem.drill.code, problem.slip.made_in(problem.drill.code)
    shown, other = (slipped, right) if problem.recipe.with_slip else (right, slipped)
    assert task.code.startswith(shown) and selftest.faults(task) == []
    answer, expected = answer_to(task.code, task), task.right_answer()
    if problem.recipe.kind == PREDICT:
        assert len(task.choices()) > 1
        expected = expected.replace(",\n [", ", [")  # a board is shown a row to a line
    assert answer == expected and task.judge(task.right_answer()).status == "passed"
    try:
        mistaken = answer_to(other + task.code.removeprefix(shown), task)
    except (IndexError, NameError, TypeError, ValueError):
        mistaken = "a crash"
    assert mistaken != answer, "someone who makes the slip would get it right"


def check_writing(problem):
    task, slipped = problem.task, problem.slip.made_in(problem.drill.code)
    right = list(plain_python.results(task.solution, task))
    assert None not in right
    if task.result != "<printed>":
        assert [answer for answer, _ in right] == expectations(task)
    model = Answer(task, task.solution)
    assert model.run(task.all_cases[-1], expectations(task)[-1]).right
    differs = any(one != other for one, other in zip(plain_python.results(slipped, task), right, strict=True))
    assert differs and (task.stub == slipped if problem.recipe.kind == MEND else task.stub != task.solution)


@each_topic
def test_every_problem_shows_its_point_and_has_the_answer_that_python_gives(name):
    topic, kinds = TOPICS[name].topic, {1: set(), 2: set(), 3: set()}
    for level, generator in topic.generators():
        seen, count = set(), 0
        for seed in SEEDS:
            dice, kind = Random(seed), KINDS[seed % len(KINDS)]
            drill = roll(topic, generator.__name__, seed)
            recipe = Recipe(name, generator.__name__, seed, dice.randrange(len(drill.slips)), kind, level)
            recipe = replace(recipe, with_slip=kind in READING and seed % 3 == 2 and bool(drill.task))
            if problem := make(topic, recipe) or make(topic, replace(recipe, kind=PREDICT)):
                task = problem.task
                print(problem.recipe)  # shown if it fails
                check_writing(problem) if isinstance(task, Exercise) else check_reading(problem)
                kinds[level].add(problem.recipe.kind)
                count += 1
                seen.add(drill.code + repr(getattr(task, "given", "")) + repr(getattr(task, "typed", "")))
        assert count >= len(SEEDS) // 2 and len(seen) >= min(len(SEEDS) // 2, 10), (
            f"{generator.__name__} has too few versions"
        )
    assert kinds[1] == kinds[2] | kinds[3] == set(KINDS)


@each_topic
def test_a_drill_uses_only_what_is_taught_and_gives_no_exercise_away(name):
    lesson = TOPICS[name]
    before = [other for other in LESSONS if other.name <= lesson.name]
    if lesson.name >= "14":  # these need only 01 to 08, and the last needs 12 too
        needs = (lesson.name, "12") if name == "rules" else (lesson.name,)
        before = [other for other in before if other.name < "08b" or other.name.startswith(needs)]
    taught = {word for other in before for word in other.introduces}
    codes = set()
    for _, generator in lesson.topic.generators():
        for drill in (generator(Random(seed)) for seed in SEEDS[::4]):
            codes |= {drill.code, *(slip.made_in(drill.code) for slip in drill.slips)}
            assert drill.hint or not drill.task
    assert all(compile(code, "<drill>", "exec") for code in codes)
    assert set().union(*map(uses, codes)) <= taught
    solutions = [task.solution for task in lesson.tasks if isinstance(task, Exercise)]
    alike = [(code, other) for code in codes for other in solutions if code[:12] == other[:12]]
    assert [code for code, other in alike if is_same_code(code, other)] == []


def test_a_recipe_always_gives_the_same_problem():
    topic, recipe = TOPICS["lists"].topic, Recipe("lists", "search", 7, 0, PREDICT, 2)
    one, other = make(topic, recipe).task, make(topic, recipe).task
    assert (one.code, one.given, one.choices()) == (other.code, other.given, other.choices())


def on_sheets(name, title):
    sheets = [problems.worksheet(TOPICS[name].topic, Random(seed)) for seed in range(12)]
    return [next(question for question in sheet if question.title == title) for sheet in sheets]


def test_the_worksheets_wrap_round_problem_always_wraps():
    for question in on_sheets("diagonals", "Mind the edge"):
        assert any(min(cell) < 0 for cell in plain_python.visits(question.code, question))


def test_the_worksheets_shared_rows_always_show_one_write_twice():
    for question in on_sheets("boards", "Shared rows"):
        assert len([mark for mark in question.right_answer().split() if mark != "*"]) == 2


def test_paper_shows_the_board_that_a_route_depends_on():
    question = problems.worksheet(TOPICS["jumps"].topic, Random(0))[-1]
    assert question.kind == "cells" and ">False<" in on_paper(question, key=False)


def test_a_swap_is_told_in_whole_lines():
    slip = swap("off-by-one", "range(n,", "range(n - 1,")
    told = str(slip.change_in("for i in range(n, 0, -1):\n    print(i)"))
    assert told == "`for i in range(n - 1, 0, -1):` stands in place of `for i in range(n, 0, -1):`"
