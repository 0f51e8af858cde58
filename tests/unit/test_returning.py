"""A learner who began with the released notebooks and progress file."""

import json
import re
import shutil
import zipfile

import pytest
from loopboard.widgets import progress

from helpers import SAMPLES, control, html_in, press, walk
from loopboard.checking.judge import check
from loopboard.course import folder
from loopboard.course.place import last_notebook
from loopboard.course.standing import added_since_first_edition, standings

RELEASED = SAMPLES / "released"
THEN = json.loads((RELEASED / "exercises.json").read_bytes())


def come_back(course, finished):
    """They passed the required exercises of these lessons, and wrote in those notebooks."""
    with zipfile.ZipFile(RELEASED / "loopboard-work.zip") as work:
        work.extractall(course.folder)
    (course.folder / ".loopboard").mkdir()
    shutil.copy(RELEASED / "delivered.json", course.folder / ".loopboard")
    stored = json.loads((RELEASED / "loopboard-progress.json").read_bytes())
    for lesson in finished:
        extra = "read-position" if lesson == "04-ask-until-valid" else ""  # it is required now
        now = {task.name: task for each in course.catalog.lessons for task in each.tasks}
        names = [name for name in THEN[lesson] if name != extra and not now[name].extra]
        stored["exercises"] |= dict.fromkeys(names, stored["exercises"]["first-guess"])
        path = course.folder / f"{lesson}.ipynb"
        path.write_bytes(path.read_bytes().replace(b"%load_ext", b"# mine\\n%load_ext", 1))
    course.progress.path.write_text(json.dumps(stored), encoding="utf-8")
    return stored["exercises"]


def offers_the_new(page):
    button = control(page, "Get the new exercises")
    return (
        "lb-hidden"
        not in next(box for box in walk(page) if button in getattr(box, "children", ()))._dom_classes
    )


def links_in(page):
    return {
        task: path
        for path, task in re.findall(r'data-lb-open="([^"]+)" data-lb-task="([\w-]+)"', html_in(page))
    }


def test_a_finished_course_stays_finished_and_every_link_leads_to_its_exercise(course):
    before = come_back(course, THEN)
    folder.init(course.folder)
    course.progress.note_attempt("rim-squares", False, "x = 1")
    after = json.loads(course.progress.path.read_bytes())
    assert after["format"] == 2 and before.items() <= after["exercises"].items()

    page = progress()
    assert page.message.startswith("You have finished the course that you began") and not offers_the_new(page)
    assert html_in(page).count("<b>done</b>") == len(THEN) and "new lesson" in html_in(page)
    links = links_in(page)
    assert links["count-below"] == "02-loops.ipynb" and "02-loops-new.ipynb" in links.values()
    for task, path in links.items():
        assert re.search(rf"%(check|question|play) {task}\b", (course.folder / path).read_text("utf-8")), task


def test_an_old_notebook_can_fetch_its_new_exercises_and_loses_nothing(course):
    come_back(course, ["02-loops"])
    lesson, own = course.catalog.lessons[2], course.folder / "02-loops.ipynb"
    before, new = own.read_bytes(), [task for task in added_since_first_edition(lesson) if not task.extra]
    page = progress("02-loops")
    assert f"finished this lesson. Well done! It has {len(new)} new" in page.message and offers_the_new(page)
    assert new[0].name not in links_in(page)
    assert "02-loops-new.ipynb" in press(page, "Get the new exercises") and not offers_the_new(page)
    assert own.read_bytes() == before and links_in(page)[new[0].name] == "02-loops-new.ipynb"
    assert f"{new[0].title}: new" in html_in(page)

    (course.folder / "02-loops-new.ipynb").write_bytes(
        (course.folder / "02-loops-new.ipynb").read_bytes().replace(b"%load_ext", b"# mine\\n%load_ext", 1)
    )
    folder.init(course.folder)
    assert not (course.folder / "02-loops-new2.ipynb").exists()
    for task in new:
        course.progress.note_attempt(task.name, True)
    assert page.message == "You have finished this lesson. Well done!"


def test_a_lesson_that_they_had_not_begun_needs_all_its_exercises(course):
    come_back(course, [])
    for name in THEN["02-loops"]:
        course.progress.note_attempt(name, True)
    loops = standings(course.catalog.lessons, course.progress.read())[2]
    assert loops.left and not loops.new


def test_nothing_is_new_to_a_new_learner(course):
    for name in THEN["02-loops"]:
        course.progress.note_attempt(name, True)
    page = progress("02-loops")
    assert "left to pass" in page.message and not offers_the_new(page)
    assert not re.search(r": new|\d new|new lesson", html_in(page))


def test_they_go_on_from_where_they_were(course):
    come_back(course, list(THEN)[:9])
    for path in course.folder.glob("*.ipynb"):
        path.write_text('{"cells": []}', encoding="utf-8")
    (course.folder / "08b-a-whole-program.ipynb").touch()
    assert last_notebook(course.folder).name == "08b-a-whole-program.ipynb"


@pytest.mark.parametrize("lesson", THEN)
def test_an_untouched_cell_of_a_released_notebook_isnt_marked_wrong(course, lesson):
    with zipfile.ZipFile(RELEASED / "loopboard-work.zip") as work:
        cells = ["".join(cell["source"]) for cell in json.loads(work.read(f"{lesson}.ipynb"))["cells"]]
    for cell in cells:
        first, _, code = cell.partition("\n")
        if (
            first.startswith("%%check ") and (name := first.split()[1]) != "count-squares"
        ):  # they did that one
            assert check(course.exercise(name), code).status == "not-attempted", name
