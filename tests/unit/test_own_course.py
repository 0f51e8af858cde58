"""An instructor's course, from its folder to a learner's, and through its updates."""

import json
import shutil
import zipfile

import pytest
from traitlets.config.loader import PyFileConfigLoader

from courses import CORNERS, broken_links, markdown, saved_notebook, settings, text_of, write
from helpers import ROOT, SAMPLES, html_in, press
from loopboard.cli import main
from loopboard.course import content, folder, workspace
from loopboard.course.catalog import Catalog
from loopboard.course.course import Course
from loopboard.course.workspace import Workspace
from loopboard.errors import UserError
from loopboard.frontend import server
from loopboard.publishing import wheels

LESSONS = ["00-start-here", "20-corners", "05-boards", "a notebook", "09-angry-queens"]
POINTS = """
[assignments.angry-queens]
task_sheet = "our sheet.md"
zero_rules = ["extra-state"]
[assignments.angry-queens.points]
diagonal = 10
[assignments.angry-queens.items]
diagonal = "Sees slopes"
"""
CORNERS_TEXT = markdown("Corners", "%%check top-left") + "\nSee [loops](02-loops.ipynb).\n"
WITH_A_FUNCTION = SAMPLES / "programs/angry-queens/12_uses_def.py"


@pytest.fixture
def mine(tmp_path):
    cells = ["%%check count-row\ncount = line.count('Q')  # the author's try", "open('data.txt')"]
    files = {
        "lessons/20-corners/exercises.py": CORNERS,
        "lessons/20-corners/lesson.md": CORNERS_TEXT,
        "lessons/a notebook/Untitled.ipynb": saved_notebook("Rows again", *cells),
        "lessons/a notebook/data.txt": "1 2 3",
        "lessons/a notebook/exam.txt": "private",
        "our sheet.md": "# Due on Friday\n\nRead [boards](05-boards.ipynb).\n\n<!-- marks -->\n",
    }
    return write(tmp_path / "my cöurse", files | settings(LESSONS, POINTS))


@pytest.fixture
def learner(mine, tmp_path, monkeypatch):
    assert main(["init", str(tmp_path / "learner"), "--course", str(mine)]) == 0
    monkeypatch.setenv("LOOPBOARD_FOLDER", str(tmp_path / "learner"))
    return tmp_path / "learner"


def notebooks_in(learner):
    return {path.stem for path in learner.glob("*.ipynb")} - {
        "glossary",
        "patterns",
        "demo-for-the-projector",
    }


def work_in(path):
    notebook = json.loads(path.read_bytes())
    notebook["cells"].append({"cell_type": "markdown", "metadata": {}, "source": "my own notes"})
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path.read_bytes()


def test_a_learner_gets_its_lessons_in_its_order_and_no_link_leads_nowhere(learner):
    assert notebooks_in(learner) == set(LESSONS) and not broken_links(learner)
    assert [lesson.name for lesson in Workspace(learner).catalog.lessons] == LESSONS
    assert "Next: [Corners](20-corners.ipynb)" in text_of(learner / "00-start-here.ipynb")
    assert "Next: [Rows again](a%20notebook.ipynb)" in text_of(learner / "05-boards.ipynb")
    assert "Next:" not in text_of(learner / "09-angry-queens.ipynb")
    assert 'progress("a notebook")\n\nNext:' in text_of(learner / "a notebook.ipynb")
    assert "See loops." in text_of(learner / "20-corners.ipynb")
    assert not list(learner.glob("assignments/stratagem*"))


@pytest.mark.parametrize("half", [0, 1])
def test_any_built_in_lesson_can_be_dropped(half, tmp_path):
    kept = Course.load().settings["lessons"][half::2]
    folder.init(tmp_path / "learner", write(tmp_path / "mine", settings(kept, "reference = ['patterns']")))
    assert notebooks_in(tmp_path / "learner") == set(kept) and not broken_links(tmp_path / "learner")


def test_an_authors_run_and_other_files_stay_private(learner):
    everything = b"".join(path.read_bytes() for path in learner.rglob("*") if path.is_file())
    assert b"author's" not in everything and not list(learner.rglob("exam.txt"))
    assert (learner / "data.txt").exists()


def test_a_cell_tagged_as_a_solution_goes_only_to_the_pack(mine):
    write(
        mine, {"lessons/20-corners/lesson.md": '# Corners\n\n```python tags=["solution"]\nsecret = 1\n```\n'}
    )
    for solved in (False, True):
        assert (
            "secret" in dict(folder.course_files(Course.load(mine), solved))["20-corners.ipynb"]
        ) == solved


def test_a_lesson_has_the_built_in_exercises_that_it_asks_for(mine):
    write(mine, {"lessons/05-boards/lesson.md": markdown("Grids", "%%check make-board", "%%check last-row")})
    course = Course.load(mine)
    tasks = {lesson.title: [task.name for task in lesson.tasks] for lesson in course.lessons}
    assert tasks["Grids"] == ["make-board"], "last-row counts in the lesson that declares it"
    assert tasks["Rows again"] == ["count-row"]
    cut = {task.name for task in Course.load().lesson("05").tasks} - {"make-board"}
    assert cut <= course.dropped_tasks.keys(), "an older notebook still checks"


def test_a_plain_start_follows_the_course_and_stands_alone_without_it(mine, learner, monkeypatch):
    monkeypatch.setattr(server, "open_course", lambda *_: 0)
    write(mine, settings(LESSONS[1:], POINTS))
    assert main(["start", str(learner)]) == 0 and notebooks_in(learner) == set(LESSONS[1:])
    before = {path: path.read_bytes() for path in learner.rglob("*") if path.is_file()}
    for spoil in (
        lambda: write(mine, {"loopboard.toml": "format = 2\nlessons = ["}),
        lambda: shutil.rmtree(mine),
    ):
        spoil()
        (learner / "20-corners.ipynb").unlink()
        assert folder.init(learner)[0].startswith("Going on with the course")
        assert {path: path.read_bytes() for path in learner.rglob("*") if path.is_file()} == before


def test_an_update_keeps_their_work(mine, learner):
    workspace = Workspace(learner)
    workspace.check(workspace.exercise("top-left"), "corner = board[0][0]")
    worked = {name: work_in(learner / f"{name}.ipynb") for name in ("20-corners", "05-boards")}
    write(mine, {"lessons/20-corners/lesson.md": CORNERS_TEXT + "\nReworded.\n"})
    folder.init(learner)
    assert "Reworded." in text_of(learner / "20-corners-new.ipynb")

    write(mine, settings(["00-start-here"]))
    folder.init(learner)
    assert notebooks_in(learner) == {"00-start-here", *worked}
    assert all((learner / f"{name}.ipynb").read_bytes() == data for name, data in worked.items())
    assert workspace.progress.records()["top-left"].passed_at
    assert workspace.check(workspace.exercise("top-left"), "corner = board[0][0]").status == "passed"


def test_progress_follows_the_course_and_links_to_the_copy_with_a_new_exercise(shell, mine, learner):
    work_in(learner / "20-corners.ipynb")
    write(
        mine, {"lessons/20-corners/lesson.md": markdown("Corners", "%%check top-left", "%%check rook-safe")}
    )
    folder.init(learner)
    shell.run_cell("progress()").raise_error()
    page = html_in(shell.shown[-1])
    assert page.index("Corners") < page.index("05 · Boards") < page.index("Rows again")
    assert "20-corners-new.ipynb" in page and "02-loops" not in page


@pytest.mark.parametrize("cell", ["%%check top-left\npass", "%question first-guess", "progress()"])
def test_a_cell_reads_the_course_once_and_the_next_reads_it_again(shell, learner, monkeypatch, cell):
    reads = []
    monkeypatch.setattr(workspace, "Catalog", lambda home: reads.append(home) or Catalog(home))
    for times in (1, 2):
        shell.run_cell(cell).raise_error()
        assert reads == [learner] * times


def test_a_saved_copy_that_hides_a_new_exercise_can_fetch_it(shell, mine, learner):
    """As on a site, where the browser's copy hides the newer one."""
    saved = work_in(learner / "20-corners.ipynb")
    write(
        mine, {"lessons/20-corners/lesson.md": markdown("Corners", "%%check top-left", "%%check rook-safe")}
    )
    folder.init(learner)
    (learner / "20-corners-new.ipynb").unlink()
    shell.run_cell("progress()").raise_error()
    assert "20-corners-new.ipynb" in press(shell.shown[-1], "Get the new exercises")
    assert "rook-safe" in text_of(learner / "20-corners-new.ipynb")
    assert (learner / "20-corners.ipynb").read_bytes() == saved


def test_forgetting_the_course_inside_it_gets_a_word(mine, monkeypatch, capsys):
    monkeypatch.chdir(mine)
    assert main(["export", "gradescope", "angry-queens", "a.zip"]) == 0
    assert "add: --course ." in capsys.readouterr().err


def test_an_update_can_be_handed_out_as_a_fresh_folder(mine, learner, tmp_path):
    write(mine, settings(["20-corners", "14-tables"], "solutions = false"))
    folder.init(tmp_path / "week 2", mine)
    shutil.rmtree(mine)
    folder.init(learner, tmp_path / "week 2")
    assert notebooks_in(learner) == {"20-corners", "14-tables"}
    workspace = Workspace(learner)
    assert workspace.why_no_solutions() == "Your instructor has turned solutions off."
    assert not any(b"first_row[0]" in path.read_bytes() for path in learner.rglob("*.py"))
    verdicts = [workspace.check(workspace.exercise("top-left"), f"corner = board[0][{i}]") for i in (0, -1)]
    assert [verdict.status for verdict in verdicts] == ["passed", "failed"]


def test_the_self_check_and_the_marker_use_its_points_titles_and_rules(mine, learner, tmp_path, capsys):
    sheet = (learner / "assignments/angry-queens.md").read_text(encoding="utf-8")
    assert "Due on Friday" in sheet and "| Sees slopes | 10 |" in sheet and "**53**" in sheet
    assert "function of your own" not in text_of(learner / "09-angry-queens.ipynb").lower()
    assert main(["check", "angry-queens", str(WITH_A_FUNCTION)]) == 0
    said = capsys.readouterr().out
    assert "49 of 49" in said and "Sees slopes" in said

    out = tmp_path / "marks"
    assert (
        main(["grade", "angry-queens", str(WITH_A_FUNCTION), "--out", str(out), "--course", str(mine)]) == 0
    )
    (student,) = json.loads((out / "grades.json").read_bytes())["submissions"]
    assert (student["score"], student["flags"]) == (49, [])
    assert main(["grade", "stratagem", str(WITH_A_FUNCTION), "--out", str(out), "--course", str(mine)]) == 2
    assert "doesn't set stratagem" in capsys.readouterr().err


def test_the_autograder_has_its_rubric_under_any_rubric_file(mine, tmp_path):
    write(tmp_path, {"more.toml": '[items]\nrow = "Sees rows"'})
    words = ["angry-queens", tmp_path / "a.zip", "--course", mine, "--rubric", tmp_path / "more.toml"]
    assert main(["export", "gradescope", *map(str, words)]) == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        rubric = json.loads(archive.read("rubric.json"))
    assert rubric["points"]["diagonal"] == 10 and rubric["zero_rules"] == ["extra-state"]
    assert rubric["items"]["diagonal"] == ["Sees slopes", ""], "no advice names a dropped lesson"
    assert rubric["items"]["row"] == ["Sees rows", ""]


def test_the_sites_package_has_it_as_its_built_in_course(mine, tmp_path, monkeypatch):
    for name, data in wheels.our_files(True, Course.load(mine)):
        if name.startswith(("loopboard/lessons", "loopboard/notebooks")):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(content, "lessons_folder", lambda: tmp_path / "loopboard/lessons")
    course = Course.load().checked()
    assert [lesson.name for lesson in course.lessons] == LESSONS
    assert {"top-left", "count-row"} <= course.tasks.keys()
    assert course.rubric("angry-queens").automatic_points == 49


def test_the_pack_has_its_lessons_and_its_words(mine, tmp_path):
    write(mine, settings(["20-corners"], POINTS))
    assert main(["export", "pack", str(tmp_path / "pack"), "--course", str(mine)]) == 0
    assert {path.stem for path in tmp_path.glob("pack/slides/*.html")} == {
        "20-corners",
        "demo-for-the-projector",
    }
    assert "first_row[0]" in text_of(tmp_path / "pack/solved/20-corners.ipynb")
    assert "Sees slopes" in (tmp_path / "pack/handouts/angry-queens.html").read_text(encoding="utf-8")
    assert "Diagonals" not in (tmp_path / "pack/unit.html").read_text(encoding="utf-8")


def test_the_hub_passes_its_course_on(mine, tmp_path, monkeypatch):
    shipped = (ROOT / "deploy/jupyterhub_config.py").read_text(encoding="utf-8")
    write(tmp_path, {"hub.py": shipped.replace('COURSE = ""', f"COURSE = {str(mine)!r}")})
    _, start, _, *rest = PyFileConfigLoader(str(tmp_path / "hub.py")).load_config().Spawner.cmd
    monkeypatch.setattr(server, "open_on_hub", lambda *_: 0)
    assert main([start, str(tmp_path / "home"), *rest]) == 0
    assert notebooks_in(tmp_path / "home") == set(LESSONS)


def test_opening_the_course_itself_writes_over_nothing(mine):
    before = {path: path.read_bytes() for path in mine.rglob("*") if path.is_file()}
    folder.init(mine)
    assert all(path.read_bytes() == data for path, data in before.items())
    with pytest.raises(UserError, match="instructor's course"):
        folder.init(mine / "lessons/20-corners", mine)


def test_a_course_with_no_practice_says_so(shell, mine, learner, capsys):
    folder.init(learner, write(mine, settings(["20-corners"])))
    shell.run_cell("%practice")
    assert "No lesson of this course has practice" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("titel = 'x'", "titel. Did you mean title?"),
        ("lessons = ['5-boards']", "Did you mean 05-boards?"),
        ("lessons = ['05-boards', '05-boards']", "05-boards twice"),
        ("lessons = '05-boards'", "lessons must be a list"),
        ("lessons = []", "at least one"),
        ("solutions = 'no'", "solutions = false"),
        ("solutions = False", "small letters"),
        ("title = “Mine”", "straight quotes"),
        ("diagonal = 10", "[assignments.angry-queens.points]"),
        ("[assignments.queens]", "Did you mean angry-queens?"),
        ("[assignments.stratagem]\nsolutions = false", "move the line solutions"),
        ("[assignments.stratagem]\ndue = 3", "no use for due"),
        ("[assignments.stratagem]\nzero_rules = ['functions']", "no use for functions"),
        ("[assignments.stratagem]\ntask_sheet = 'gone.md'", "gone.md"),
        ("[assignments.stratagem]\ntask_sheet = '../sheet.md'", "inside the course's folder"),
        ("[assignments.stratagem]\nlesson = '30-none'", "30-none"),
        ("[assignments.stratagem.points]\njumps = 1", "Did you mean jump?"),
        ("[assignments.stratagem.points]\njump = -1", "jump must be a number"),
        ("[assignments.stratagem.points]\njump = nan", "jump must be a number"),
        ("[assignments.stratagem.items]\njump = 3", "the title of jump"),
        ("[assignments.angry-queens.taught_in]\nalias-rows = '05-boards'", "Did you mean aliased-rows?"),
    ],
)
def test_a_setting_that_isnt_understood_is_refused_by_name(text, named, tmp_path, capsys):
    mine = write(tmp_path / "mine", {"loopboard.toml": f"format = 2\n{text}\n"})
    assert main(["init", str(tmp_path / "learner"), "--course", str(mine)]) == 2
    assert named in capsys.readouterr().err and not (tmp_path / "learner").exists()


@pytest.mark.parametrize(("text", "said"), [("format = 3", "newer"), ("title = 'x'", "needs format = 2")])
def test_another_format_is_refused(text, said, tmp_path):
    with pytest.raises(UserError, match=said):
        Course.load(write(tmp_path, {"loopboard.toml": text}))


def test_a_folder_of_format_1_is_still_the_whole_course_with_its_additions(tmp_path):
    own = {"lessons/20-corners/exercises.py": CORNERS, "20-corners.ipynb": saved_notebook("Corners", "1")}
    folder.init(write(tmp_path, own | {"loopboard.toml": "solutions = false"}))
    assert all((tmp_path / name).read_text(encoding="utf-8") == text for name, text in own.items())
    workspace = Workspace(tmp_path)
    assert [each.name for each in workspace.catalog.lessons] == [
        *Course.load().settings["lessons"],
        "20-corners",
    ]
    assert workspace.why_no_solutions() and "top-left" in workspace.catalog


@pytest.mark.parametrize(
    "line",
    [
        "# my try\n%%check count-row",
        "%load_ext loopboard.widgets\n%%check count-row",
        "%%trace\n%%check count-row",
        "%check count-row",
        " %% Check count-row",
    ],
)
def test_an_authors_answer_is_taken_out_of_any_cell_that_would_check_it(mine, line):
    write(mine, {"lessons/a notebook/Untitled.ipynb": saved_notebook("Rows", f"{line}\ncount = secret")})
    course = Course.load(mine)
    given = dict(folder.course_files(course))["a notebook.ipynb"]
    assert "secret" not in given and f"{content.CHECK_CELL}count-row" in given and "count-row" in course.tasks


def test_an_answer_typed_below_a_question_or_tagged_in_capitals_stays_private(mine):
    text = (
        markdown("Corners", "%question first-guess\nsecret") + '\n```python tags=["Solution"]\nsecret\n```\n'
    )
    write(mine, {"lessons/20-corners/lesson.md": text})
    given = dict(folder.course_files(Course.load(mine)))["20-corners.ipynb"]
    assert "secret" not in given and "%question first-guess" in given


def test_an_answer_below_a_misplaced_check_line_isnt_handed_out(mine):
    write(mine, {"lessons/20-corners/lesson.md": markdown("Corners", "n = 1\n%%check top-left\nsecret")})
    assert "secret" not in dict(folder.course_files(Course.load(mine)))["20-corners.ipynb"]


def test_a_function_that_is_only_a_solution_goes_with_the_solutions(mine, tmp_path):
    declared = """
import inspect
from loopboard.checking import Exercise
def double(n):
    return n + n  # and not this
def cases():
    return [{"n": 2}]
EXERCISES = [Exercise("top-left", "D", cases=cases, function="double", solution=inspect.getsource(double))]
"""
    write(mine, {"lessons/20-corners/exercises.py": declared} | settings(LESSONS, "solutions = false"))
    folder.init(tmp_path / "learner", mine)
    kept = tmp_path / "learner" / content.KEPT_COURSE / "lessons/20-corners/exercises.py"
    assert "n + n" not in kept.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("saved", "meant"),
    [
        ("05-boards/lesson.md.txt", "lesson.md"),
        ("05-boards/exercise.py", "exercises.py"),
        ("new/lesson.txt", "lesson.md"),
    ],
)
def test_a_misnamed_file_is_never_passed_over(tmp_path, saved, meant):
    lesson, name = saved.split("/")
    write(tmp_path, {f"lessons/{saved}": "# Mine"} | settings([lesson]))
    with pytest.raises(UserError, match=f"In lessons/{lesson}, rename {name} to {meant}"):
        Course.load(tmp_path).checked()


def test_a_link_may_have_a_space_in_it(mine):
    text = "# Corners\n\n![The map](a map.png), [on](a notebook.ipynb), `f[0](a or b.cd)`"
    write(mine, {"lessons/20-corners/lesson.md": text, "lessons/20-corners/a map.png": ""})
    given = dict(folder.course_files(Course.load(mine)))
    assert "![The map](a%20map.png), [on](a%20notebook.ipynb), `f[0](a or b.cd)`" in given["20-corners.ipynb"]
    assert "a map.png" in given


def test_a_learners_folder_isnt_taken_for_the_course(learner):
    with pytest.raises(UserError, match="is a learner's folder"):
        Course.load(learner)
