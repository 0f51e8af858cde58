"""%practice as a learner meets it."""

import json
from collections import Counter
from random import Random

import pytest
from loopboard.widgets import progress
from loopboard.widgets.practice.panel import PracticePanel

from helpers import control, html_in, press, walk
from loopboard.course import topics
from loopboard.course.sitting import Sitting
from loopboard.course.workspace import Workspace
from loopboard.errors import UserError
from loopboard.practice.choosing import next_problem
from loopboard.practice.drill import CLICK, KINDS, PREDICT, TABLE
from loopboard.practice.history import History, Standing, Turn
from loopboard.practice.problems import Recipe

WRITE_IT = Recipe("loops", "add_up", 5, 0, "write", 1)


def panel_on(course, recipe):
    course.practice.save(lambda history: history.turn(recipe, recipe.topic))
    return PracticePanel(recipe.topic, course, Random(0))


def check_code(panel, code):
    control(panel, "Your code").value = code
    press(panel, "Check")
    return panel.task_panel.verdict.status


def answer(panel, rightly=True):
    problem, inner = panel.sitting.current.problem, panel.task_panel
    task, kind = problem.task, problem.recipe.kind
    if kind == PREDICT:
        press(inner, task.right_answer() if rightly else next(iter(task.wrong)))
    elif kind == CLICK:
        for row, col in task.right_answer() + ([] if rightly else [(0, 0), (0, 1)]):
            inner._grid.buttons[row][col].click()
        press(inner, "Check")
    elif kind == TABLE:
        for fields, values in zip(inner._fields, task.right_answer(), strict=True):
            for field, value in zip(fields, values, strict=True):
                field.value = value if rightly else "999"
        press(inner, "Check")
    else:
        for code in [task.solution] if rightly else ["x = 1", "x = 2"]:
            check_code(panel, code)
    assert panel.task_panel.verdict.status == ("passed" if rightly else "failed")
    return problem


def test_success_climbs_to_secure_and_two_misses_go_back_down(course):
    panel, seen = PracticePanel("decisions", course, Random(1)), []
    while not panel.sitting.current.standing.secure:
        assert len(seen) < 16 and "is secure" not in panel.message
        seen.append(answer(panel).recipe)
        press(panel, "Next problem")
    assert [recipe.level for recipe in seen[:7]] == [1, 1, 1, 2, 2, 2, 3]
    assert {recipe.kind for recipe in seen[6:]} == set(KINDS) and "is secure" in panel.message
    assert "%practice decisions</code> <b>secure" in html_in(progress())
    assert not course.progress.path.exists(), "practice earns no pass in a lesson"

    answer(panel, rightly=False)
    assert panel.sitting.current.standing.secure
    press(panel, "Skip this one")
    answer(panel, rightly=False)
    assert "back to level 2" in panel.message and not panel.sitting.current.standing.secure


def test_only_an_unaided_answer_moves_the_learner_up(course):
    panel = panel_on(course, WRITE_IT)
    solution = panel.sitting.current.problem.task.solution
    assert [check_code(panel, code) for code in ("for", "if:", "total = 0", "total = 0")] == ["failed"] * 4
    assert check_code(panel, solution) == "passed" == check_code(panel, f"{solution}\npass")
    assert panel.sitting.current.standing.run == 1, "typing slips and one failed check are free"

    panel = panel_on(course, Recipe("loops", "add_up", 6, 0, "mend", 1))
    press(panel, "Hint 1 of 2")
    answer(panel)
    assert panel.sitting.current.standing.run == 0 and "doesn't move you up" in panel.message


def test_the_problem_and_its_typing_outlast_the_kernel_and_a_skip(course):
    control(panel_on(course, WRITE_IT), "Your code").value = "total = 0  # año"
    panel = PracticePanel("02", Workspace(course.folder))
    assert panel.sitting.current.problem.recipe == WRITE_IT
    press(panel, "Skip this one")
    assert panel.sitting.current.problem.recipe != WRITE_IT
    press(panel, "Previous")
    assert control(panel, "Your code").value == "total = 0  # año"
    assert "no earlier" in press(panel, "Previous")


def test_code_that_never_ends_or_asks_is_stopped(course):
    panel = panel_on(course, WRITE_IT)
    assert check_code(panel, "total = int(input())") == "failed"
    assert check_code(panel, "while True:\n    pass") == "failed"
    check_code(panel, "#" * 30_000)
    assert "20,000" in panel.message and panel.sitting.current.turn.typed.startswith("while")


def test_with_solutions_off_help_stops_at_the_hints(course):
    (course.folder / "loopboard.toml").write_text("solutions = false", encoding="utf-8")
    panel = panel_on(course, WRITE_IT)
    press(panel, "Hint 1 of 2", "Hint 2 of 2", "No more help")
    assert "turned solutions off" in html_in(panel)


def test_it_leans_towards_a_mistake_made_in_an_exercise(shell, course):
    for _ in range(2):
        shell.run_cell('%%check make-board\nboard = [["*"] * cols] * rows')
    assert course.practice.read().leanings == {"aliased-rows": 1}
    topic = topics.choose("boards", course).topics

    def share(leanings):
        history, dice = History({"boards": Standing(level=2)}, leanings), Random(0)
        return Counter(next_problem(topic, history, dice).slip.mistake for _ in range(30))["aliased-rows"]

    assert share({"aliased-rows": 3}) >= share({}) + 8


def test_a_wrong_prediction_is_noted_and_a_right_one_works_it_off(course):
    panel = panel_on(course, Recipe("loops", "add_up", 1, 0, PREDICT, 1))
    answer(panel, rightly=False)
    answer(panel)
    assert course.practice.read().leanings == {"off-by-one": 1} and panel.sitting.current.standing.run == -1
    answer(panel_on(course, Recipe("loops", "add_up", 2, 0, PREDICT, 1)))
    assert course.practice.read().leanings == {"off-by-one": 0}


@pytest.mark.parametrize(
    "asked", ["6", "06", "Nested Loops", "nested_loops", "06-nested-loops.ipynb", "lesson 6"]
)
def test_a_lessons_number_or_name_will_do(course, asked):
    assert topics.choose(asked, course).key == "nested-loops"


def test_other_words_get_a_mix_or_the_list(shell, course):
    assert topics.choose('"one row"', course).key == "lists"
    assert topics.choose("9", course).topics[-1].name == "diagonals"
    for asked, said in [
        ("lops", "Did you mean loops?"),
        ("99", "no topic called 99"),
        ("0", "has no practice"),
    ]:
        with pytest.raises(UserError, match="%practice recursion +13") as refusal:
            shell.run_line_magic("practice", asked)
        assert said in str(refusal.value)


def test_alone_it_mixes_what_has_been_covered(shell, course):
    shell.run_cell("%practice  # anything")
    assert "from the first topic" in html_in(shell.shown[-1])
    for lesson in course.catalog.lessons[2:4]:
        for task in lesson.tasks:
            course.progress.note_attempt(task.name, True)
    course.progress.note_attempt("make-board", True)
    sitting, seen = Sitting("", course, Random(0)), set()
    for _ in range(8):
        sitting.forward()
        seen.add(sitting.current.topic.name)
    assert seen == {"loops", "lists"}


@pytest.mark.parametrize(
    ("stored", "said"),
    [({"format": 2}, "newer"), ({"format": 1, "topics": {"loops": {"level": 0}}}, "damaged")],
)
def test_a_file_that_cant_be_used_is_kept_and_practice_goes_on(course, stored, said):
    course.practice.path.write_text(json.dumps(stored), encoding="utf-8")
    panel = PracticePanel("loops", course, Random(0))
    assert said in html_in(panel)
    answer(panel)
    assert panel.sitting.current.standing.run == 1
    assert stored in [json.loads(path.read_bytes()) for path in course.folder.glob("loopboard-practice*")]


def test_a_problem_whose_generator_has_gone_is_passed_over(course):
    course.practice.save(lambda h: h.turns.append(Turn(Recipe("loops", "gone", 1, 0, PREDICT, 1), "loops")))
    assert Sitting("loops", course).current.problem.recipe.generator != "gone"


def test_an_instructors_worksheet_still_works_and_their_broken_topic_stops_no_other(course):
    (home := course.folder / "lessons/20-mine").mkdir(parents=True)
    sheet = "def worksheet(dice):\n    return [Predict('p', 'Mine', code=f'print({dice.random()})')]"
    (home / "exercises.py").write_text(f"from loopboard.checking import *\nEXERCISES = []\n{sheet}", "utf-8")
    (home / "practice.py").write_text("1 / 0", encoding="utf-8")
    assert course.catalog.lessons[-1].worksheet(Random(1))[0].title == "Mine"
    assert topics.choose("loops", course).topics
    with pytest.raises(UserError, match="practice.py didn't load"):
        topics.choose("20", course)


def test_closing_the_panel_closes_its_parts(course):
    panel = panel_on(course, WRITE_IT)
    parts = list(walk(panel))
    panel.close()
    assert not any(part.comm for part in parts)
