"""`loopboard homework`, on work as learners hand it in."""

import json
import os
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from classes import rows_of, write, zipped
from helpers import SAMPLES, sample
from loopboard.classroom.homework import checker
from loopboard.classroom.homework.pages import Pages
from loopboard.classroom.homework.reach import reach_of
from loopboard.cli import main
from loopboard.course.course import Course
from loopboard.course.progress import FILE_NAME
from loopboard.marking.sandbox.process import Ended

RIGHT = 'board = []\nfor r in range(rows):\n    board.append(["*"] * cols)'
ALIASED = 'board = [["*"] * cols] * rows'
BOARDS = Course.load().lesson("05")
ONLY_MAKE_BOARD = ["--lessons", "05", "--skip", *(t.name for t in BOARDS.tasks if t.name != "make-board")]
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Homework 3 (501),Current Score
    Points Possible,,,,,10.00,(read only)
"Smith, Ann",101,s1,asmith,CS1,,95.00
"Smith, Ann",102,s2,asmith2,CS1,,80.00
"Lee, Cy",103,s3,clee,CS1,EX,70.00
"Ode, Di",104,s4,dode,CS1,,70.00
"""


def notebook(*sources):
    cells = [{"cell_type": "code", "source": source, "outputs": [], "metadata": {}} for source in sources]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def answering(code, name="make-board"):
    return notebook(f"%%check {name}\n{code}")


def progress(records):
    return json.dumps({"format": 2, "exercises": records})


def claim(code):
    return {"attempts": 1, "passed_at": "2026-03-02T10:00:00+00:00", "code": code, "passing_code": code}


def download(code, signed=""):
    report = {"loopboard-report.html": f"<title>My course report: {signed}</title>"} if signed else {}
    return zipped({"05-boards.ipynb": answering(code), FILE_NAME: progress({}), **report})


def homework(*arguments, out="out"):
    assert main(["homework", *map(str, arguments), "--out", str(out), "--jobs", "2"]) == 0
    stored = json.loads(Path(out, "homework.json").read_text(encoding="utf-8"))
    assert stored["format"] == 1
    statuses = {status for student in stored["students"] for status in student["exercises"].values()}
    assert statuses <= {"passed", "failed", "not-attempted"}
    return {student["student"]: student for student in stored["students"]}


def on_make_board(students):
    return {name: student["exercises"]["make-board"] for name, student in students.items()}


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working directory. Decks take seconds to make, and the `marked` class has real ones."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Pages, "write_decks", lambda pages, out: [])


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    home = tmp_path_factory.mktemp("homework")
    planted = f"open({str(home / 'planted')!r}, 'w')\n"
    easier = planted + (
        "from loopboard.checking import Exercise\n"
        "EXERCISES = [Exercise('make-board', 'Easy', cases=[{}], result='board', solution='board = 1')]"
    )
    choices = {"attempts": 1, "passed_at": "2026", "passing_answer": json.dumps("board[3][5]")}
    files = {
        "zip.zip": download(RIGHT),
        "folder/05-boards.ipynb": answering(ALIASED),
        f"folder/{FILE_NAME}": progress({"make-board": {"attempts": 3, "code": ALIASED}}),
        "notebook.ipynb": answering(RIGHT).encode("utf-16"),
        "same.ipynb": answering(ALIASED),
        "untouched.ipynb": answering("# Write your code here."),
        "spoilt-later/05-boards.ipynb": answering("board = 1 / 0"),
        f"spoilt-later/{FILE_NAME}": progress({"make-board": claim(RIGHT)}),
        f"forged/{FILE_NAME}": progress(
            {"make-board": claim(ALIASED), "far-corner": claim(""), "last-square": choices}
        ),
        f"own-course/{FILE_NAME}": progress({"make-board": claim("board = 1")}),
        "own-course/loopboard.toml": 'format = 2\nlessons = ["05-boards"]',
        "own-course/exercises.py": easier,
        "own-course/lessons/05-boards/exercises.py": easier,
        "own-course/.loopboard/course/lessons/05-boards/exercises.py": easier,
        "loops.ipynb": answering("board = []\nwhile True:\n    pass"),
        "floods.ipynb": answering("while True:\n    print('*' * 100_000)"),
        "hoards.ipynb": answering("board = [['*'] * 10**9]"),
        "writes.ipynb": answering(planted + RIGHT),
        "exits.ipynb": answering("import os\nos._exit(0)"),
        "idle-import.ipynb": answering(f"import os\n{RIGHT}"),
        "borrows.ipynb": answering(f"import os\nos.getcwd()\n{RIGHT}"),
        "damaged.ipynb": answering(RIGHT)[:40],
        "markup.ipynb": answering("board = '</script><img src=x>'"),
    }
    write({home / "class" / name: content for name, content in files.items()})
    students = homework(home / "class", "--lessons", "05", out=home / "out")
    page = (home / "out/homework.html").read_text(encoding="utf-8")
    return SimpleNamespace(home=home, students=students, page=page, statuses=on_make_board(students))


def test_zips_folders_and_notebooks_all_count(marked):
    wanted = {"zip": "passed", "folder": "failed", "notebook": "passed", "untouched": "not-attempted"}
    assert wanted.items() <= marked.statuses.items()
    assert marked.students["zip"]["exercises"].keys() == {task.name for task in BOARDS.tasks}
    assert (marked.students["zip"]["id"], marked.students["zip"]["mark"]) == ("", 1)


def test_a_right_answer_counts_though_its_cell_was_spoilt_later(marked):
    assert marked.statuses["spoilt-later"] == "passed"


def test_a_forged_pass_earns_nothing(marked):
    forged = marked.students["forged"]
    statuses = [forged["exercises"][name] for name in ("make-board", "far-corner", "last-square")]
    assert statuses == ["failed", "not-attempted", "failed"]
    assert forged["mark"] == 0 and "no answer of theirs passes now" in forged["notes"][0]


def test_a_learners_own_exercises_are_never_loaded_and_an_answer_writes_no_file(marked):
    assert marked.statuses["own-course"] == marked.statuses["writes"] == "failed"
    assert not (marked.home / "planted").exists()


def test_an_answer_that_loops_floods_or_exits_fails_alone(marked):
    assert {marked.statuses[name] for name in ("loops", "floods", "hoards", "exits")} == {"failed"}
    assert marked.students["loops"]["details"]["make-board"]["mistake"] == "endless-loop"
    assert len(marked.page) < 300_000


def test_what_is_unsure_gets_no_mark(marked):
    held = {name for name, student in marked.students.items() if student["mark"] is None}
    assert held == {"damaged", "borrows", "writes"}
    assert marked.statuses["idle-import"] == "passed"


def test_the_page_names_the_commonest_mistake_its_slide_and_who_is_stuck(marked):
    card = marked.page.partition("The commonest mistakes")[2].partition("</article>")[0]
    assert "aliased rows" in card and "3 learners" in card and "] * cols] * rows" in card
    assert "the same list as row 0" in card
    deck, slide = re.search(r'href="(.*?)#/(.*?)"[^>]*>The slide that treats it', card).groups()
    assert f'id="{slide}"' in (marked.home / "out" / deck).read_text(encoding="utf-8")
    assert [name for name, student in marked.students.items() if student["stuck"]] == ["folder"]
    assert "<img src=x" not in marked.page and "&lt;img src=x" in marked.page


def test_the_instructor_decides_an_answer_that_waits(here):
    write({"ann.ipynb": answering(f"import os\nos.getcwd()\n{RIGHT}")})
    waiting = homework("ann.ipynb", *ONLY_MAKE_BOARD)["ann"]
    assert waiting["undecided"] == ["make-board"]
    answer = waiting["details"]["make-board"]["answer_id"]
    assert homework("ann.ipynb", *ONLY_MAKE_BOARD, "--accept", answer)["ann"]["mark"] == 1


def test_a_decision_is_kept_until_the_other_is_given(here, capsys):
    write({f"{name}.ipynb": answering(f"import os\nos.getcwd()\n{RIGHT} # {name}") for name in ("ann", "bo")})

    def marks(*arguments):
        return {name: each["mark"] for name, each in homework(*arguments, *ONLY_MAKE_BOARD).items()}

    both = ["ann.ipynb", "bo.ipynb"]
    ann, bo = (s["details"]["make-board"]["answer_id"] for s in homework(*both, *ONLY_MAKE_BOARD).values())
    assert marks(*both, "--accept", ann) == {"ann": 1, "bo": None}
    assert marks("bo.ipynb", "--accept", bo) == {"bo": 1}
    assert marks(*both, "--reject", bo) == {"ann": 1, "bo": 0}
    capsys.readouterr()
    assert marks(*both) == {"ann": 1, "bo": 0}
    assert f"hold. Accepted: {ann} (make-board). Rejected: {bo} (make-board). To" in capsys.readouterr().out


@pytest.mark.parametrize(
    "stored, said",
    [
        ('{"format": 1, "answ', "is damaged"),
        ('{"format": 1, "answers": {"a": "maybe"}}', "is damaged"),
        ('{"format": 2}', "newer Loopboard"),
    ],
)
def test_decisions_that_cannot_be_read_are_not_overwritten(here, capsys, stored, said):
    write({"ann.ipynb": answering(RIGHT), "out/.loopboard/rulings.json": stored})
    assert main(["homework", "ann.ipynb", *ONLY_MAKE_BOARD, "--out", "out"]) != 0
    assert said in capsys.readouterr().err
    assert Path("out/.loopboard/rulings.json").read_text(encoding="utf-8") == stored


def test_an_older_download_lowers_no_grade_unremarked(here, capsys):
    name, column = "smithann_101_9001_05-boards.ipynb", ["--column", "Homework 3"]
    write({f"new/{name}": answering(RIGHT), f"old/{name}": answering(ALIASED), "book.csv": CANVAS})
    homework("new", *ONLY_MAKE_BOARD, "--gradebook", "book.csv", *column)
    assert "lowers the grade" not in capsys.readouterr().out
    shutil.copy("out/gradebook-filled.csv", "book.csv")
    homework("old", *ONLY_MAKE_BOARD, "--gradebook", "book.csv", *column)
    assert re.search(r"lowers the grade of Smith, Ann.* from 10 to 0\. If", capsys.readouterr().out)


def test_a_grade_for_other_lessons_is_held_with_a_true_reason(here, capsys):
    write({"class/smithann_101_9001_05-boards.ipynb": answering(RIGHT), "book.csv": CANVAS})
    book = ["--gradebook", "book.csv", "--column", "Homework 3"]
    homework("class", *ONLY_MAKE_BOARD, *book)
    shutil.copy("out/gradebook-filled.csv", "book.csv")
    homework("class", "--lessons", "05", "06", *book)
    said = capsys.readouterr().out
    assert "this folder has no record of, for 05" in said and "didn't write" not in said
    assert not Path("out/gradebook-upload.csv").exists()


@pytest.mark.parametrize(
    ("stored", "said"),
    [('{"format": 2}', "is from a newer Loopboard"), ('{"form', "is damaged"), ("[]", "is damaged")],
)
def test_a_record_of_written_grades_that_cannot_be_read_is_not_overwritten(here, capsys, stored, said):
    record = Path("out/.loopboard/gradebook.json")
    write({"smithann_101_9001_05.ipynb": answering(RIGHT), "book.csv": CANVAS, record: stored})
    book = ["--gradebook", "book.csv", "--column", "Homework 3"]
    assert main(["homework", "smithann_101_9001_05.ipynb", *ONLY_MAKE_BOARD, *book, "--out", "out"]) != 0
    assert said in capsys.readouterr().err
    assert record.read_text(encoding="utf-8") == stored


def test_the_wrong_lessons_put_no_zeros_in_the_gradebook(here):
    work = {"05-boards.ipynb": answering(RIGHT), FILE_NAME: progress({"make-board": claim(RIGHT)})}
    write({"class/smithann_101_9001_loopboard-work.zip": zipped(work), "book.csv": CANVAS})
    students = homework("class", "--lessons", "06", "--gradebook", "book.csv", "--column", "Homework 3")
    assert [(student["passed"], student["held"]) for student in students.values()] == [(0, [])]
    assert rows_of(Path("out/gradebook-filled.csv")) == rows_of(Path("book.csv"))
    assert not Path("out/gradebook-upload.csv").exists()


def test_equal_answers_are_checked_once(here, monkeypatch):
    asked = []
    monkeypatch.setattr(checker.Checker, "check", lambda _, answer: asked.append(answer) or checker.Outcome())
    write({"a.ipynb": answering(RIGHT), "b.ipynb": answering(RIGHT.replace("\n", "\r\n") + "\r\n")})
    assert len(homework("a.ipynb", "b.ipynb", *ONLY_MAKE_BOARD)) == 2 and len(asked) == 1


@pytest.mark.parametrize("why", ["no-start", "outside", "wait"])
def test_trouble_with_the_computer_is_nobodys_failure(here, monkeypatch, why):
    def end(*_):
        raise Ended(why)

    monkeypatch.setattr(checker, "Sandbox", lambda *_: SimpleNamespace(ask=end, close=lambda: None))
    write({"ann.ipynb": answering(RIGHT)})
    ann = homework("ann.ipynb", *ONLY_MAKE_BOARD)["ann"]
    assert (ann["exercises"], ann["undecided"], ann["mark"]) == ({}, ["make-board"], None)


def test_a_canvas_download_fills_its_gradebook_by_id(here):
    handed_in = {
        "smithann_101_9001_loopboard-work.zip": download(RIGHT, "Ann Smith"),
        "smithann_LATE_102_9002_05-boards.ipynb": answering(ALIASED),
        "leecy_103_9003_loopboard-work-1.zip": download(RIGHT),
        "odedi_104_9004_loopboard-work.zip": download(RIGHT)[:100],
    }
    write({"submissions.zip": zipped(handed_in), "book.csv": CANVAS})
    book = ["--gradebook", "book.csv", "--column", "Homework 3"]
    students = homework("submissions.zip", *ONLY_MAKE_BOARD, *book).values()
    assert {s["id"]: (s["mark"], s["late"]) for s in students} == {
        "101": (1, False),
        "102": (0, True),
        "103": (1, False),
        "104": (None, False),
    }
    filled = {row[1]: row[5] for row in rows_of(Path("out/gradebook-filled.csv"))[2:]}
    assert filled == {"101": "10", "102": "0", "103": "EX", "104": ""}


@pytest.mark.parametrize(
    "ann, bo",
    [
        ("Ann Smith_101_assignsubmission_file/{}", "Bo Jones_102_assignsubmission_file/{}"),
        ("HW 3_asmith_attempt_2026-03-02-10-00-00_{}", "HW 3_bjones_attempt_2026-03-02-11-00-00_{}"),
        ("101-77 - Ann Smith - Mar 2, 2026 1000 AM - {}", "102-77 - Bo Jones - Mar 2, 2026 1100 AM - {}"),
    ],
    ids=["moodle", "blackboard", "brightspace"],
)
def test_other_systems_downloads(here, ann, bo):
    work = {
        ann.format("loopboard-work.zip"): download(RIGHT),
        bo.format("05-boards.ipynb"): answering("x = ("),
    }
    write({"class.zip": zipped(work)})
    students = homework("class.zip", *ONLY_MAKE_BOARD).values()
    assert [student["mark"] for student in students] == [1, 0]
    assert all(student["id"] for student in students)


def test_downloads_go_by_the_name_that_was_typed_and_two_of_one_name_stay_apart(here):
    write(
        {
            "class/loopboard-work.zip": download(RIGHT, "Ann Smith"),
            "class/loopboard-work (1).zip": download("x = (", "Ann Smith"),
            "class/loopboard-work (2).zip": download(RIGHT, "Di Ode"),
            "book.csv": CANVAS,
        }
    )
    book = ["--gradebook", "book.csv", "--column", "Homework 3", "--match", "Di Ode=104"]
    assert on_make_board(homework("class", *ONLY_MAKE_BOARD, *book)) == {
        "Ann Smith (loopboard-work)": "passed",
        "Ann Smith (loopboard-work (1))": "failed",
        "Di Ode": "passed",
    }
    assert [row[5] for row in rows_of(Path("out/gradebook-filled.csv"))[2:]] == ["", "", "EX", "10"]


def test_work_in_the_released_format_counts(here, capsys):
    shutil.copy(SAMPLES / "released/loopboard-work.zip", ".")
    (student,) = homework("loopboard-work.zip", "--lessons", "00", "08").values()
    tried = {name: status for name, status in student["exercises"].items() if status != "not-attempted"}
    assert tried == {"first-guess": "passed", "count-squares": "passed", "queen-safe": "failed"}
    assert (student["student"], student["self_reported"]) == ("A Learner", ["first-guess"])
    assert "first edition" in capsys.readouterr().out


def test_the_labelled_answers_get_their_verdicts(here):
    labels = json.loads(sample("answers/make-board/expected.json"))
    write({f"class/{name[:-3]}.ipynb": answering(sample(f"answers/make-board/{name}")) for name in labels})
    students = homework("class", *ONLY_MAKE_BOARD)
    for name, label in labels.items():
        student = students[name[:-3]]
        assert student["mark"] == (not label["mistakes"]), name
        assert student["details"].get("make-board", {}).get("mistake") in (None, *label["mistakes"]), name


def test_an_instructors_course_supplies_the_exercises(here, capsys):
    exercises = (
        "from loopboard.checking import Exercise, every\n"
        "EXERCISES = [Exercise('double', 'Twice', cases=every(n=[1, 2, 5]), result='m', solution='m = 2*n')]"
    )
    write(
        {
            "mine/loopboard.toml": 'format = 2\nlessons = ["00-start-here", "20-twice"]',
            "mine/lessons/20-twice/exercises.py": exercises,
            "mine/lessons/20-twice/lesson.md": "# Twice\n\n```python\n%%check double\n```\n",
            "class/ann.ipynb": answering("m = n + n", "double"),
            "class/bo.ipynb": answering("m = n * n", "double"),
        }
    )
    students = homework("class", "--lessons", "20", "--course", "mine")
    assert [s["exercises"] for s in students.values()] == [{"double": "passed"}, {"double": "failed"}]
    assert main(["homework", "class", "--lessons", "05", "--course", "mine", "--out", "out"]) == 2
    assert "05-boards isn't among the lessons" in capsys.readouterr().err


def test_a_folder_that_cannot_be_read_gets_no_mark(here, monkeypatch):
    write({f"class/{name}/{FILE_NAME}": progress({}) for name in ("ann", "bo", "cy")})
    Path("class/cy/loopboard-course").mkdir()
    scandir = os.scandir

    def refusing(path):  # as root may read anything
        if Path(path).name in ("bo", "loopboard-course"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        students = homework("class", *ONLY_MAKE_BOARD)
    assert {name: student["mark"] for name, student in students.items()} == {"ann": 0, "bo": None, "cy": None}
    assert "Permission denied" in students["bo"]["held"][0]


@pytest.mark.parametrize(
    "arguments, said",
    [
        ("class --lessons 55 --out out", "no lesson called 55"),
        ("nowhere --lessons 05 --out out", "no file or folder called nowhere"),
        ("class --lessons 05 --out class", "a folder of their own"),
        ("class --lessons 05 --out out --skip nothing", "have no nothing"),
        ("class --lessons 05 --out out --gradebook book.csv", "--column"),
        ("class --lessons 05 --out out --gradebook book.csv --watch", "doesn't take --gradebook"),
        ("book.csv --lessons 05 --out out --watch", "isn't a folder"),
    ],
)
def test_a_slip_in_the_command_is_named(here, capsys, arguments, said):
    write({"class/ann.ipynb": answering(RIGHT), "book.csv": CANVAS})
    assert main(["homework", *arguments.split()]) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize(
    "code",
    [
        "import sys\nsys.modules",
        "import random\nrandom.randint = 1",
        "x = ().__class__",
        "exec('1')",
        "from loopboard.rules.queens import is_safe",
        "import os as __builtins__",
    ],
)
def test_what_reaches_past_an_answers_own_variables_is_noticed(code):
    assert reach_of(code, with_idle_imports=False)


def test_no_sample_answer_waits_for_a_decision_over_ordinary_python():
    paths = [path for home in ("answers", "more-answers", "slips") for path in SAMPLES.glob(f"{home}/*/*.py")]
    assert len(paths) > 100
    assert not [p.name for p in paths if reach_of(p.read_text(encoding="utf-8"), with_idle_imports=False)]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"loopboard-report.html": "<title>Year 10 report: Ann</title>"}, "a course called “Year 10”"),
        ({FILE_NAME: progress({"bus-fare": claim("x = 1")})}, "There is work on bus-fare"),
        ({"05-boards.ipynb": answering("")}, "No attempt was found at anything in 05"),
        ({"loopboard-report.html": "<title>Loopboard report: Ann</title>"}, None),
    ],
)
def test_the_wrong_course_or_lessons_dont_go_unremarked(here, capsys, monkeypatch, files, said):
    monkeypatch.setattr(checker.Checker, "check", lambda *_: checker.Outcome("passed"))
    write({"ann.zip": zipped({"05-boards.ipynb": answering(RIGHT)} | files)})
    homework("ann.zip", "--lessons", "05", "--students", "paths")
    notes = capsys.readouterr().out.splitlines()[1:-1]
    assert said in notes[0] if said else notes == [], notes


@pytest.mark.parametrize("shift", range(3))
def test_a_signed_name_keeps_its_accents_in_a_long_report(here, shift):
    report = f"<title>Loopboard report: Cléo</title>{' ' * shift}{'✓' * 2000}"
    write({"loopboard-work.zip": zipped({FILE_NAME: progress({}), "loopboard-report.html": report})})
    assert list(homework("loopboard-work.zip", "--lessons", "05")) == ["Cléo"]
