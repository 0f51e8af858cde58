"""What commit a9204fc stored or offered still works. The files are in tests/samples/released."""

import json
import runpy
import shutil
import zipfile

import pytest

from helpers import SAMPLES, html_in, loopboard
from loopboard.cli import main
from loopboard.course import folder
from loopboard.course.catalog import Catalog
from loopboard.course.progress import Progress

RELEASED = SAMPLES / "released"
CLASS = {"doe_1_9_q.py": "12_uses_def", "roe_2_9_q.py": "05_one_diagonal", "poe_3_9_q.py": "01_correct"}


def stored(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


@pytest.fixture
def learner(course):
    """A learner's folder as that release left it."""
    with zipfile.ZipFile(RELEASED / "loopboard-work.zip") as work:
        work.extractall(course.folder)
    (course.folder / ".loopboard").mkdir(exist_ok=True)
    shutil.copy(RELEASED / "delivered.json", course.folder / ".loopboard")
    shutil.copy(RELEASED / "loopboard.toml", course.folder)
    return course


def grade(*arguments):
    assert main(["grade", "angry-queens", *map(str, arguments), "--out", "marks"]) == 0
    with open("marks/grades.json", encoding="utf-8") as file:
        return json.load(file)


def test_a_program_that_uses_every_documented_name(shell, course):
    runpy.run_path(str(RELEASED / "public_names.py"), {"get_ipython": lambda: shell})
    assert course.progress.get("count-squares").passed_at and course.progress.get("last-row").passed_at


def test_an_instructors_lesson_that_uses_every_documented_argument(course, capsys):
    (course.folder / "lessons/20-everything").mkdir(parents=True)
    shutil.copy(RELEASED / "public_exercises.py", course.folder / "lessons/20-everything/exercises.py")
    assert main(["verify"]) == 0, capsys.readouterr().out
    assert "10 exercises" in capsys.readouterr().out


def test_every_lesson_and_exercise_keeps_its_name():
    now = {lesson.name: {task.name for task in lesson.tasks} for lesson in Catalog().lessons}
    for lesson, names in stored("exercises.json").items():
        assert set(names) <= now[lesson]


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("start", ""),
        ("init", ""),
        ("verify", ""),
        ("check", "--json"),
        ("play", "--seed queens stratagem"),
        ("grade", "--out --rubric --gradebook --column --jobs angry-queens stratagem"),
        ("export pack", "--seed"),
        ("export gradescope", "--rubric"),
        ("site", "--offline --no-solutions"),
    ],
)
def test_every_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    usage = capsys.readouterr().out
    assert all(flag in usage for flag in flags.split())


def test_progress_opens_whole(course):
    shutil.copy(RELEASED / "loopboard-progress.json", course.folder)
    Progress(course.folder).note_attempt("another", True)
    for name, entry in stored("loopboard-progress.json")["exercises"].items():
        record = Progress(course.folder).get(name)
        assert {field: getattr(record, field) for field in entry} == entry


def test_a_learners_folder_is_upgraded_and_keeps_their_work(learner):
    edited = [learner.folder / "00-start-here.ipynb", learner.folder / "assignments/angry_queens.py"]
    before = [path.read_bytes() for path in edited]
    folder.init(learner.folder)
    assert [path.read_bytes() for path in edited] == before
    beside = {path.stem for path in learner.folder.rglob("*-new*")}
    assert beside <= {"00-start-here-new", "angry_queens-new"}, "the others weren't edited"


def test_its_settings_still_turn_solutions_off(learner, shell):
    shell.run_cell("%%check count-squares\nsquares = n * n").raise_error()
    assert "turned solutions off" in learner.why_no_solutions()
    assert "passed" in html_in(shell.shown[-1])


def test_a_downloaded_zip_is_marked(course):
    (course.folder / "class").mkdir()
    shutil.copy(RELEASED / "loopboard-work.zip", course.folder / "class")
    assert [entry["score"] for entry in grade("class")["submissions"] if entry["score"]] == [42.5]


def test_decisions_stand_and_grades_keep_their_form(course):
    for name in ("class", "marks"):
        (course.folder / name).mkdir()
    for name, program in CLASS.items():
        shutil.copy(SAMPLES / f"programs/angry-queens/{program}.py", course.folder / "class" / name)
    for name in ("decisions.csv", "grades.json"):
        shutil.copy(RELEASED / name, course.folder / "marks")
    grades, released = grade("class"), stored("grades.json")
    assert [entry["total"] for entry in grades["submissions"]] == [0, 48, 44]
    for entry, released_entry in zip(grades.pop("submissions"), released.pop("submissions"), strict=True):
        assert released_entry.items() <= entry.items()
    assert released.items() <= grades.items()
    assert "has changed since" not in (course.folder / "marks/class.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "score"), [("rubric-angry-queens.toml", 42.5), ("rubric-changes.toml", 44)])
def test_rubric_files_give_the_same_points(course, name, score):
    program = SAMPLES / "programs/angry-queens/05_one_diagonal.py"
    assert grade(program, "--rubric", RELEASED / name)["submissions"][0]["score"] == score


def test_a_copy_of_the_stratagem_rubric_is_accepted(course):
    done = loopboard(
        "export", "gradescope", "stratagem", "a.zip", "--rubric", RELEASED / "rubric-stratagem.toml"
    )
    assert "points to 16" in done.stdout, done.stderr
