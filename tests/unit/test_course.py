"""What every lesson promises, whatever it teaches."""

import re

import pytest

from loopboard.checking.exercise import Exercise
from loopboard.course import content, folder
from loopboard.course.catalog import Catalog, assignments
from loopboard.course.syllabus import uses
from loopboard.publishing.notebooks import read_lesson

LESSONS = Catalog().lessons
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def home(lesson):
    return content.lessons_folder() / lesson.name


def code_cells(lesson, solved=False):
    return [cell.source for cell in read_lesson(home(lesson), solved).cells if cell.cell_type == "code"]


def test_every_lesson_has_its_notebook():
    assert {lesson.name for lesson in LESSONS} <= {path.stem for path in content.notebooks()}


@each_lesson
def test_nothing_is_used_before_it_is_taught(lesson):
    earlier = {name for other in LESSONS if other.name < lesson.name for name in other.introduces}
    previews = set(lesson.previews)
    cells = [re.sub(r"(?m)^%.*", "", cell) for cell in code_cells(lesson)]
    tasks = [getattr(task, part, "") for task in lesson.tasks for part in ("code", "stub", "solution")]
    shown, asked = (set().union(*map(uses, sources)) for sources in (cells, tasks))
    assert (shown - previews | asked) - earlier == set(lesson.introduces)


def test_the_syllabus_sees_what_a_beginner_would_trip_on():
    assert {"ListComp", "def", "JoinedStr", "Slice", "sum"} <= uses("def f(): sum([x for x in f'{a}'[1:]])")


@each_lesson
def test_a_lesson_has_its_shape(lesson):
    cells = read_lesson(home(lesson)).cells
    text, code = "\n".join(cell.source for cell in cells), code_cells(lesson)
    assert 25 <= len(cells) <= 80
    assert re.match(rf"# {lesson.title}\n\n\*\*.*\?\*\*\n", text), "it opens with a question"
    assert "## Recap" in text and "%%trace" in text
    assert "## The usual mistake" in text or lesson is LESSONS[0]
    assert re.match("%play|GridGame|QueensGame|StratagemGame|QueensSearch", code[-2])
    assert code[-1].startswith(("progress()", f'progress("{lesson.name}")'))

    asked = re.findall(r"(?m)^%%?(?:check|question) (\S+)", "\n".join(code))
    asked.sort(key=lambda name: name in assignments())  # the catalog lists one last, wherever it is checked
    assert list(dict.fromkeys(asked)) == [task.name for task in lesson.tasks]
    needed = [task for task in lesson.tasks if not task.extra]
    assert len(needed) >= 5 and len(lesson.tasks) == len(needed) + 1
    assert len({type(task) for task in needed}) >= 3

    for cell, following in zip(cells, cells[1:], strict=False):
        if cell.cell_type == "code" and "plots." in cell.source:
            assert following.source.startswith("*"), "a picture needs a description"
    assert set(re.findall(r"\]\(([^)]+)\)", text)) <= dict(folder.course_files()).keys()


@each_lesson
def test_a_plan_has_its_parts_and_its_minutes_add_up(lesson):
    plan = (home(lesson) / "plan.md").read_text(encoding="utf-8")
    for heading in ("Objectives", "If time is short", "Mistakes to expect", "Questions for the room"):
        assert f"## {heading}" in plan
    parts = map(int, re.findall(r"(?m)\| (\d+) \|$", plan))
    assert sum(parts) == int(re.search(r"## Minutes: (\d+)", plan)[1])


@each_lesson
def test_a_learners_notebook_holds_no_solution(lesson):
    written = [task for task in lesson.tasks if isinstance(task, Exercise)]
    notebook = "\n".join(cell.source for cell in read_lesson(home(lesson)).cells)
    stored = (content.notebooks_folder() / f"{lesson.name}.ipynb").read_text(encoding="utf-8")
    for task in written:
        assert task.solution not in notebook
    assert "model answer" not in stored and "Right!" not in stored
    for assignment in content.assignments():
        lines = (assignment / "solution.py").read_text(encoding="utf-8").splitlines()
        assert "\n".join(lines[-30:]) not in notebook
