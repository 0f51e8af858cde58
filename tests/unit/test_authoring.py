"""`loopboard new` and `loopboard verify`, the example course, and what a lesson may import."""

import ast
import importlib
import re
from types import ModuleType

import pytest

from courses import CORNERS, broken_links, markdown, saved_notebook, settings, write
from helpers import ROOT
from loopboard.cli import main
from loopboard.course import content, folder, notebook
from loopboard.course.course import Course
from loopboard.course.manuscript import cells_of
from loopboard.course.standing import standings
from loopboard.publishing import loose_ends

WORKSHOP = ROOT / "examples/afternoon-workshop"


def warnings_for(path):
    course = Course.load(path).checked()
    return [str(each) for each in loose_ends.in_course(course, dict(folder.course_files(course)))]


def test_a_new_course_verifies(tmp_path, capsys):
    assert main(["new", str(tmp_path)]) == 0 and main(["verify", "--course", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert said.endswith("All is well with 2 exercises and 1 notebook.\n") and "Warning" not in said


def test_its_commented_settings_are_the_defaults(tmp_path):
    main(["new", str(tmp_path)])
    write(tmp_path, {"angry-queens.md": "", "stratagem.md": ""})
    text = (tmp_path / "loopboard.toml").read_text(encoding="utf-8")
    write(tmp_path, {"loopboard.toml": re.sub(r"(?m)^# (?=\[|[\w-]+ = )", "", text)})
    course = Course.load(tmp_path)
    assert course.settings["assignments"]["stratagem"]["points"]
    assert all(course.rubric(name) == Course.load().rubric(name) for name in Course.load().assignments)


def test_a_copy_of_any_lesson_gives_the_same_notebook(tmp_path):
    usual = Course.load()
    assert main(["new", str(tmp_path), *(f"--lesson={each.name}" for each in usual.with_notebooks)]) == 0
    course = Course.load(write(tmp_path, settings(usual.settings["lessons"]))).checked()
    for copy, original in zip(course.with_notebooks, usual.with_notebooks, strict=True):
        assert copy.is_own and copy.rules.keys() == original.rules.keys()
        assert [task.name for task in copy.tasks] == [task.name for task in original.tasks]
    assert dict(folder.course_files(course)) == dict(folder.course_files(usual))


def test_new_never_writes_over_a_file(tmp_path, capsys):
    assert main(["new", str(tmp_path / "mine"), "--lesson", "99"]) == 2 and not (tmp_path / "mine").exists()
    assert main(["new", str(tmp_path / "mine")]) == 0
    assert main(["new", str(tmp_path / "mine"), "--lesson", "5"]) == 0
    write(tmp_path, {"mine/lessons/05-boards/lesson.md": "reworded"})
    for words, said in [
        (["mine", "--lesson=05"], "its own 05-boards"),
        (["mine"], "already"),
        (["."], "other files"),
    ]:
        assert main(["new", str(tmp_path / words[0]), *words[1:]]) == 2 and said in capsys.readouterr().err
    assert (tmp_path / "mine/lessons/05-boards/lesson.md").read_text(encoding="utf-8") == "reworded"


def test_verify_names_the_cell_that_fails(tmp_path, capsys):
    cells = [
        "n = int(input())  # Try typing: 4",
        "print('not the stored output')",
        "board = [0] * n\nboard[n]",
    ]
    write(tmp_path, {"lessons/mine.ipynb": saved_notebook("Mine", *cells), **settings(["mine"])})
    assert main(["verify", str(tmp_path)]) == 1
    said = "lessons/mine.ipynb, in the cell that starts `board = [0] * n`: IndexError"
    assert said in capsys.readouterr().out


def test_verify_names_an_exercise_that_doesnt_exist(tmp_path, capsys):
    write(tmp_path, {"lessons/mine/lesson.md": markdown("Mine", "%%check count-rwo"), **settings(["mine"])})
    assert main(["verify", str(tmp_path)]) == 1
    assert "lessons/mine: There is no exercise called count-rwo" in capsys.readouterr().out


def test_what_only_a_dropped_lesson_teaches_is_a_warning(tmp_path, capsys):
    lessons = [name for name in Course.load().settings["lessons"] if name != "04-ask-until-valid"]
    assert main(["verify", str(write(tmp_path, settings(lessons)))]) == 0
    said = capsys.readouterr().out
    assert re.search(
        "09-angry-queens uses `input`, which only the dropped lesson 04-ask-until-valid teaches", said
    )
    assert re.search("09-angry-queens uses .*`read-size`.*, from the dropped lesson 04", said)


def test_loose_ends_in_a_lesson_of_their_own_are_warnings(tmp_path):
    files = {
        "lessons/20-corners/exercises.py": f"{CORNERS}TITLE = 'Old name'",
        "lessons/20-corners/lesson.md": markdown("Corners", "print(1)") + "\n![A plan](gone.png)\n",
        "lessons/21-draft/lesson.md": markdown("Draft"),
    }
    said = "\n".join(warnings_for(write(tmp_path, files | settings(["20-corners", "00-start-here"]))))
    for words in (
        "21-draft isn't among",
        "links to gone.png",
        "no cell for its exercise top-left",
        "“Old name”",
    ):
        assert words in said
    assert "before 00-start-here teaches" in said


def test_the_workshop_can_be_finished_in_its_afternoon(shell, course):
    workshop = Course.load(WORKSHOP)
    folder.init(course.folder, WORKSHOP)
    assert not warnings_for(WORKSHOP) and not broken_links(course.folder)
    for lesson in workshop.lessons:
        for cell in notebook.cells_for(workshop, lesson, solved=True):
            if cell["cell_type"] == "code":
                shell.run_cell(cell["source"]).raise_error()
    assert not any(each.left for each in standings(course.catalog.lessons, course.progress.read()))

    rows = re.findall(
        r"(?m)^\| (\d):(\d\d) \|.*\|(.*)\|$", (WORKSHOP / "unit.md").read_text(encoding="utf-8")
    )
    starts = [60 * int(hour) + int(minute) for hour, minute, _ in rows]
    slots = [(row[2], end - start) for row, start, end in zip(rows, starts, starts[1:], strict=False)]
    for lesson, (names, minutes) in zip(workshop.lessons, [s for s in slots if s[0].strip()], strict=True):
        assert re.findall("`(.*?)`", names) == [task.name for task in lesson.tasks]
        assert f"## Minutes: {minutes}\n" in lesson.file("plan.md").read_text(encoding="utf-8")


def names_used(source):
    """Each as its module and its name."""
    try:
        tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source))
    except SyntaxError:  # wrong on purpose
        assert "import" not in source
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names if alias.name.startswith("loopboard"))
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("loopboard"):
            yield from ((node.module, alias.name) for alias in node.names)


def documented():
    manual = (ROOT / "docs/authoring.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"(?m)^\| `(loopboard[\w.]*)` \|(.*)\|$", manual.partition("## What a lesson may import")[2]
    )
    return {(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)}


def test_lessons_import_only_documented_names():
    manual = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
    paths = [path for home in (content.lessons_folder(), WORKSHOP) for path in home.rglob("*.*")]
    sources = {path: [path.read_text(encoding="utf-8")] for path in paths if path.suffix == ".py"}
    for path in (path for path in paths if path.name == "lesson.md"):
        sources[path] = [cell["source"] for cell in cells_of(path) if cell["cell_type"] == "code"]
    allowed, seen = documented(), set()
    for path, pieces in sources.items():
        used = {name for piece in pieces for name in names_used(piece)}
        assert used <= allowed, path
        seen |= used
        for module, name in used:
            if isinstance(found := getattr(importlib.import_module(module), name, None), ModuleType):
                for member in re.findall(rf"(?<![\w.]){name}\.(\w+)", "\n".join(pieces)):
                    assert f"{name}.{member}" in manual or not hasattr(found, member), path
    assert len(seen) > 25


@pytest.mark.parametrize(("module", "name"), sorted(documented()))
def test_each_documented_name_can_be_imported(module, name):
    exec(f"from {module} import {name}")


def test_a_text_under_another_name_is_a_warning(tmp_path):
    write(tmp_path, {"lessons/00-start-here/week 1.md": "# Mine", **settings(["00-start-here"])})
    assert any("don't get lessons/00-start-here/week 1.md" in said for said in warnings_for(tmp_path))
