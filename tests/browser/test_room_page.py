"""The pages of `loopboard homework --watch`, opened from their files."""

import json
import random

import pytest
from playwright.sync_api import expect

from loopboard.checking.questions import Choose, ClickCells, Question
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.watching import Watcher
from loopboard.course.course import Course
from loopboard.course.progress import Progress

COURSE = Course.load()
LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley de la Torre y Villanueva &amp;"
OVERFLOWS = """() => {
    const poll = document.querySelector(".poll:not([hidden])");
    const controls = document.querySelector(".controls").getBoundingClientRect();
    return poll.getBoundingClientRect().bottom > controls.top || poll.scrollWidth > poll.clientWidth;
}"""


@pytest.fixture
def page(browser):
    opened, errors = browser.new_page(viewport={"width": 1280, "height": 720}), []
    opened.on("pageerror", lambda error: errors.append(error))
    yield opened
    opened.close()
    assert not errors


def seat(home, name):
    (folder := home / "homes" / name).mkdir(parents=True)
    return Progress(folder)


def test_the_page_keeps_up_and_keeps_the_readers_place(page, tmp_path, axe):
    ann = seat(tmp_path, LONG_NAME)
    ann.note_attempt("last-square", False, answer="board[3][5]")
    watcher = Watcher(Homework(COURSE, ["05"]), [tmp_path / "homes"], tmp_path / "out")
    watcher.update()
    page.goto((tmp_path / "out/homework.html").as_uri())
    for tries in range(3):
        ann.note_attempt("make-board", False, f"board = {tries}", mistake="aliased-rows")
    watcher.update()
    page.locator("div.stuck summary", has_text="Villanueva &amp;").click()
    ann.note_attempt("make-board", False, "board = 'again'", mistake="aliased-rows")
    watcher.update()
    expect(page.locator("div.stuck").get_by_text("'again'")).to_be_visible(timeout=30_000)
    for view, theme in (("The room", "light"), ("The room", "dark"), ("Learners", "dark"), ("Poll", "light")):
        page.emulate_media(color_scheme=theme)
        page.get_by_role("button", name=view, exact=True).click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 1280
        assert not axe.faults(page, "body")
    watcher.stop()
    expect(page.get_by_role("alert")).to_contain_text("has been stopped", timeout=30_000)


def a_guess(question, dice):
    right = question.right_answer()
    if isinstance(question, Choose):
        return dice.choice(question.choices())
    if isinstance(question, ClickCells):
        return dice.sample(right, len(right))
    return [[dice.choice([value, value, "17"]) for value in row] for row in right]


def test_every_poll_fits_a_projector_and_hides_its_answer_until_asked(page, tmp_path):
    homework, dice = Homework(COURSE, [lesson.name for lesson in COURSE.lessons]), random.Random(0)
    questions = [task for task in homework.tasks if isinstance(task, Question)]
    for number in range(6):
        learner = seat(tmp_path, f"learner-{number}")
        guesses = {question.name: a_guess(question, dice) for question in questions}
        learner.path.write_text(stored(guesses), encoding="utf-8")
    Watcher(homework, [tmp_path / "homes"], tmp_path / "out").update()
    page.goto((tmp_path / "out/poll.html").as_uri())
    too_big = []
    for question in questions:
        assert page.locator(".poll:visible").get_attribute("data-question") == question.name
        assert not page.locator(".right, .revealed").count()
        page.keyboard.press("r")
        assert "of 6 had it right" in page.locator(".revealed").inner_text()
        too_big += [question.name] if page.evaluate(OVERFLOWS) else []
        page.keyboard.press("ArrowRight")
    assert not too_big


def stored(guesses):
    records = {name: {"attempts": 1, "first_answer": json.dumps(guess)} for name, guess in guesses.items()}
    return json.dumps(
        {"format": 2, "exercises": records, "place": {"exercise": next(iter(records)), "at": "2026"}}
    )
