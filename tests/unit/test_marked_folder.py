"""What is in a marked folder is current, and what isn't ours is left alone."""

import os
import re
from pathlib import Path

import pytest

from classes import write
from loopboard.classroom import batch
from loopboard.classroom.marked_class import MarkedClass
from loopboard.classroom.outputs import alike, pages
from loopboard.course.course import Course
from loopboard.errors import UserError
from marking_runs import DEF, GOOD, LOST, decide, grade, read, run, totals
from marking_runs import here_and_marked_once as here_and_marked_once

BOOK = "Student,ID,Section,Angry Queens (1)\nAnn,1,A,\nBob,2,A,\n"
ANN, BOB = "class/ann_1_9_q.py", "class/bob_2_9_q.py"


def names_in(folder):
    return sorted(path.name.split("-")[0] for path in Path("out", folder).iterdir())


def set_aside():
    return [path.read_text(encoding="utf-8") for path in Path("out/.loopboard/replaced").iterdir()]


def test_what_is_out_of_date_goes_and_the_instructors_files_stay(capsys):
    write({"book.csv": BOOK, ANN: GOOD, BOB: GOOD})
    grade("class", "--gradebook", "book.csv")
    write({"out/feedback/mine.html": "mine", "out/grades.csv": "my sums", "out/gradebook-upload.csv": "edit"})
    grade(ANN)
    assert names_in("feedback") == ["ann", "mine.html"] and not list(Path("out").glob("gradebook*"))
    assert sorted(set_aside()) == ["edit", "my sums"]
    said = capsys.readouterr().out
    assert "Add --gradebook" in said and said.count("had been edited") == 2


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("bo_102_9002_q.py", "bo_102_10020_q-1.py"),
        ("Q_bo_attempt_2026-03-01-10-00-00_q.py", "Q_bo_attempt_2026-03-02-09-00-00_q.py"),
        ("71-9 - bo - Mar 9, 2026 915 AM - q.py", "71-9 - bo - Mar 10, 2026 815 AM - q.py"),
    ],
)
def test_going_back_to_an_older_download_is_pointed_out(earlier, later, capsys):
    write({f"old/{earlier}": DEF, f"new/{later}": GOOD})
    for download in ("old", "new", "new"):
        grade(download)
    assert "older work" not in capsys.readouterr().out
    grade("old")
    assert "older work than the last run did, for bo." in capsys.readouterr().out


def test_a_mark_that_awaits_a_decision_is_listed_as_such(capsys):
    write({"book.csv": BOOK, ANN: GOOD, BOB: DEF})
    grade("class", "--gradebook", "book.csv")
    assert "Entered for bob. That mark may change" in capsys.readouterr().out
    assert read("gradebook-changes.csv").count("may change") == 1
    decide({"bob": {"zero": "no"}})
    grade("class", "--gradebook", "book.csv")
    assert "may change" not in read("gradebook-changes.csv")


def test_a_page_is_named_for_its_student_in_any_script():
    names = ["José", "Ольга", "हिन्दी", "王小明"]
    write({f"class/{name}#.py": GOOD for name in names})
    grade("class")
    assert names_in("feedback") == names


def test_an_old_page_that_was_edited_is_left_and_named(capsys):
    write({ANN: GOOD, BOB: GOOD})
    page = grade("class")["bob_2_9_q.py"]["feedback"]
    write({f"out/{page}": "Well done"})
    grade(ANN)
    assert read(page) == "Well done" and f"{page} is out of date" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["grades.csv", "gradebook-upload.csv"])
def test_a_folder_with_someone_elses_results_is_refused(name, capsys):
    write({ANN: GOOD, f"out/{name}": "mine"})
    assert run("class") == 2 and name in capsys.readouterr().err and read(name) == "mine"


def test_a_refusal_says_that_the_file_to_upload_is_old(capsys):
    write({ANN: GOOD, BOB: DEF, "book.csv": BOOK})
    assert run("class", "--gradebook", "book.csv", "--column", "Quiz") == 2
    assert "earlier run" not in capsys.readouterr().err
    grade("class", "--gradebook", "book.csv")
    decide({"ann": {"total": "90%"}})
    assert run("class", "--gradebook", "book.csv") == 2
    assert "gradebook-upload.csv is still an earlier run's" in capsys.readouterr().err


def test_a_decision_at_the_desk_withdraws_the_file_to_upload():
    write({"book.csv": BOOK, ANN: GOOD})
    grade("class", "--gradebook", "book.csv")
    desk = MarkedClass(Path("out"))
    desk.decide(desk.results.values(), total=31)
    assert not Path("out/gradebook-upload.csv").exists()
    assert ",31" in desk.write_outputs().gradebook.upload.read_text(encoding="utf-8")


def test_a_file_that_is_open_elsewhere_is_named_and_the_rest_are_written(monkeypatch, capsys):
    write({ANN: GOOD})
    grade("class")
    decide({"ann": {"total": "31"}})
    real = os.replace

    def replace(source, target):
        if Path(target).name == "grades.csv":
            raise PermissionError(13, "Permission denied")
        real(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace)
        assert run("class") == 2 and "grades.csv is out of date" in capsys.readouterr().err
    assert "median is 31" in read("class.html")
    grade("class")
    assert ",31," in read("grades.csv") and "edited" not in capsys.readouterr().out


def test_pages_from_a_run_that_died_are_still_known_as_ours(monkeypatch, capsys):
    write({ANN: GOOD})
    grade("class")
    write({ANN: DEF, BOB: GOOD})
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(pages, "class_page", lambda *_: 1 / 0)
        run("class")
    assert names_in("feedback") == ["ann", "bob"] and not MarkedClass(Path("out")).is_written
    write({ANN: GOOD})
    grade(ANN)
    assert names_in("feedback") == ["ann"] and "edited" not in capsys.readouterr().out


def test_a_slow_run_doesnt_put_its_marks_over_a_later_ones(monkeypatch, capsys):
    write({ANN: "if (", BOB: GOOD})
    monkeypatch.setattr(batch.Batch, "explain_all", lambda *_: grade(BOB))
    assert totals(ANN) == {"bob": 50} and "Another run" in capsys.readouterr().out


def test_a_damaged_record_is_mended_by_marking_again():
    write({ANN: GOOD})
    grade("class")
    decide({"ann": {"total": "31"}})
    write({"out/.loopboard/class.json": '{"format": 1, "stud'})
    with pytest.raises(UserError, match="Run the same"):
        MarkedClass(Path("out"))
    assert totals("class") == {"ann": 31}


def test_a_courses_points_and_lessons_are_obeyed():
    settings = 'format = 2\nlessons = ["09-angry-queens"]\n[assignments.angry-queens.points]\ndiagonal = 10'
    write({"mine/loopboard.toml": settings, ANN: GOOD})
    assert totals("class", "--course", "mine") == {"ann": 53}
    desk = MarkedClass(Path("out"))
    assert (desk.rubric.all_points, Path(desk.course)) == (53, Path("mine").resolve())
    assert run("class", "--course", "mine", assignment="stratagem") == 2


def test_the_class_page_says_what_to_fill_and_who_is_settled():
    write({"class/ann.py": GOOD, "class/bob.py": DEF, "class/cy.py": LOST})
    grade("class")
    for words in ("<code>zero</code>", "<code>total</code>", "<code>style</code>", "loopboard desk"):
        assert words in read("class.html")
    decide({"ann": {"style": "3"}, "bob": {"zero": "no", "style": "4"}})
    grade("class")
    assert read("class.html").count("✓ Settled") == 2 and "flag waived, style 4" in read("class.html")


def test_the_class_page_lists_the_same_programs_but_not_the_starter():
    assignment = Course.load().assignments["angry-queens"]
    starter = assignment.text_of("starter.py")
    disguised = "# Mine\n" + re.sub(r"\bboard\b(?=[\[. ]*[=\[a:])", "grid", GOOD).replace("    ", "\t")
    programs = {"ann": GOOD, "bob": disguised, "cy": DEF, "dee": assignment.model_answer()}
    programs |= {"eve": starter, "fay": starter, "gus": starter + "\nn = 4", "hal": starter + "\nn = 4"}
    write({f"class/{name}.py": source for name, source in programs.items()})
    grade("class")
    groups = [([r.name for r in group.results], group.is_model) for group in MarkedClass(Path("out")).alike()]
    assert groups == [(["dee"], True), (["ann", "bob"], False)]
    assert "The same as the model program" in read("class.html")


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("a = 1\nprint(a)", '"""Doc"""\nb=1 # one\nprint( b )', True),
        ("def f(a):\n return a\nf(a=1)", "def g(b):\n  return b\ng(b=1)", True),
        ("if a = 1:\n print(a)", "if b = 1:  # hm\n    print(b)", True),
        ("a = b = 1\nprint(a - b)", "a = b = 1\nprint(b - a)", False),
        ("print(max(1, 2))", "print(min(1, 2))", False),
        ("a = []\na.append(1)", "a = []\na.remove(1)", False),
        ("print('Hi')", "print('Hello')", False),
        ("for a in b:\n c()\n d()", "for a in b:\n c()\nd()", False),
    ],
)
def test_only_names_comments_and_layout_may_differ(one, other, is_same):
    assert (alike.shape(one) == alike.shape(other)) is is_same
