"""A decision stays with its student and its assignment, whatever happens to the files."""

import json
import locale
import os
import shutil
from pathlib import Path

import pytest

from classes import rows_of, write
from helpers import SAMPLES
from loopboard.classroom.marked_class import MarkedClass
from loopboard.errors import UserError
from marking_runs import DEF, GOOD, LOST, SHEET, decide, grade, read, run, save, table, totals
from marking_runs import here_and_marked_once as here_and_marked_once

CLASSES = SAMPLES / "classes"
HISTORY = Path("out/decision-history.jsonl")
ANSWERS = {"ann": {"style": "1.5", "comment": "Tidy"}, "bob": {"zero": "yes"}, "cy": {"total": "7"}}
DECIDED = {"ann": 47.5, "bob": 0, "cy": 7}


@pytest.fixture
def marked():
    write({"class/ann.py": GOOD, "class/bob.py": DEF, "class/cy.py": LOST})
    assert totals("class") == {"ann": 50, "bob": 50, "cy": None}


def at_the_desk(name, **answers):
    desk = MarkedClass(Path("out"))
    return desk.decide(desk.results[f"name:{name}"], **answers)


def test_a_decision_outlasts_a_canvas_resubmission(capsys):
    folder = CLASSES / "resubmission"
    grade(folder / "first.zip")
    decide({"smithann": {"total": "0"}})
    assert totals(folder / "same.zip") == {"smithann": 0} and "changed" not in capsys.readouterr().out
    assert totals(folder / "second.zip") == {"smithann": 0}
    assert "smithann: The program has changed since your decision" in capsys.readouterr().out
    assert "has changed since" in read("class.html")
    decide({"smithann": {"looked": "yes"}})
    assert totals(folder / "second.zip") == {"smithann": 0} and "has changed" not in read("class.html")


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252", "cp932", "utf-16"])
def test_a_decision_outlasts_any_code_page(encoding):
    download = CLASSES / "decisions-encoding/class.zip"
    grade(download)
    decide({"Иванов Иван": {"comment": "Хорошо 👍"}})
    grade(download)
    decide({"Иванов Иван": {"total": "12,5"}}, ";", encoding)
    (entry,) = grade(download).values()
    assert (entry["student"], entry["total"]) == ("Иванов Иван", 12.5)
    assert "Хорошо 👍" in read(entry["feedback"])


def test_a_new_comment_is_read_in_the_computers_code_page_and_quoted(marked, monkeypatch, capsys):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1251")
    decide({"ann": {"comment": "Хорошо"}}, ";", "cp1251")
    assert "Хорошо" in read(grade("class")["ann.py"]["feedback"])
    assert 'was read as "Хорошо"' in capsys.readouterr().out


@pytest.mark.parametrize(
    "spoil",
    [
        sorted,
        lambda rows: rows[::-1],
        lambda rows: [*rows, rows[2]],
        lambda rows: [*rows, *table()[1:]],
        lambda rows: [*table(), *rows],
        lambda rows: [row[::-1] for row in rows],
        lambda rows: [["Week 3"], [], *rows, []],
        lambda rows: [[row[0], *row[5:10]] for row in rows],
    ],
    ids=["sorted", "reversed", "twice", "blank-twins", "pasted-under", "columns", "title", "no-keys"],
)
def test_rows_and_columns_may_be_rearranged(marked, spoil):
    save(spoil(table(ANSWERS)))
    assert totals("class") == DECIDED
    assert [row[0] for row in table()] == ["student", "ann", "bob", "cy"] and totals("class") == DECIDED


def names_sorted_alone(rows):
    return [rows[0], *([other[0], *row[1:]] for row, other in zip(rows[1:], rows[:0:-1], strict=True))]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda rows: [*rows, table({"cy": {"total": "9"}})[3]], "rows 4 and 5: these rows are both for cy"),
        (lambda rows: rows[1:], "no row of headings"),
        (lambda rows: [[*row, row[7]] for row in rows], "two columns are headed total"),
        (names_sorted_alone, "its key is that of ann"),
        (lambda _: table({"ann": {"total": "-3"}}), "row 2: total"),
        (lambda _: table({"bob": {"zero": "maybe"}}), "row 3: zero"),
        (lambda _: table({"bob": {"zero": "0"}}), "row 3: zero is 0"),
        (lambda _: table({"ann": {"comment": "#NAME?"}}), "formula"),
        (lambda _: table(dict.fromkeys(ANSWERS, {"format": "3"})), "newer"),
    ],
)
def test_what_is_unclear_is_refused_and_left_alone(marked, capsys, spoil, said):
    save(spoil(table(ANSWERS)))
    before = SHEET.read_bytes()
    assert run("class") == 2 and said in capsys.readouterr().err
    assert SHEET.read_bytes() == before and not HISTORY.exists()


def test_a_row_that_is_nobodys_is_reported_and_kept_until_it_is_somebodys(marked, capsys):
    save([*table(), ["dee", "", "", "", "", "", "", "33"]])
    assert "dee" not in totals("class")
    assert "dee in decisions.csv matches nobody" in capsys.readouterr().out
    assert "matches nobody" in read("class.html")
    write({"class/dee.py": GOOD})
    assert totals("class")["dee"] == 33


def test_a_row_of_sums_and_wide_digits_are_understood(marked, capsys):
    rows = table({"ann": {"total": "４１．５"}})
    save([*rows, ["Sum", *[""] * 6, "41.5", *[""] * (len(rows[0]) - 9), "6"]])
    assert totals("class")["ann"] == 41.5 and "Sum in decisions.csv matches nobody" in capsys.readouterr().out


def test_only_a_cleared_cell_takes_a_decision_back(marked):
    decide(ANSWERS | {"cy": {"total": "7", "my notes": "see me"}})
    grade("class")
    save(table()[:2])
    assert totals("class") == DECIDED
    SHEET.unlink()
    assert totals("class") == DECIDED and "see me" in read(SHEET.name)
    before = HISTORY.read_bytes()
    decide({"bob": {"zero": ""}})
    assert totals("class")["bob"] == 50 and HISTORY.read_bytes().startswith(before)


def test_assignments_dont_share_a_folder(capsys):
    folder = CLASSES / "two-assignments-one-out"
    grade(folder / "subs.zip")
    decide({"smithann": {"total": "7"}})
    assert run(folder / "subs.zip", "--gradebook", folder / "book.csv", assignment="stratagem") == 2
    assert "a folder of its own" in capsys.readouterr().err
    assert totals(folder / "subs.zip") == {"smithann": 7}

    desk = MarkedClass(Path("out"))
    shutil.rmtree("out/.loopboard")
    for name in ("class.html", "grades.json", "grades.csv"):
        Path("out", name).unlink()
    assert totals(folder / "subs.zip", assignment="stratagem")["smithann"] > 7
    assert "be for angry-queens" in capsys.readouterr().out
    with pytest.raises(UserError, match="now holds the marks for stratagem"):
        desk.refresh()


def test_points_above_the_maximum_are_held_until_confirmed(capsys):
    book = "Student,ID,Section,Angry Queens (1)\nAnn,1,A,\nBob,2,A,\nCy,3,A,\n"
    write({"book.csv": book} | {f"class/{name}_9_q.py": GOOD for name in ("ann_1", "bob_2", "cy_3")})

    def uploaded(*flags):
        grade("class", "--gradebook", "book.csv", *flags)
        rows = rows_of(Path("out/gradebook-upload.csv"))
        return {row[1]: float(row[-1]) for row in rows if row[1].isdecimal()}

    uploaded()
    decide({"ann": {"total": "465"}, "bob": {"style": "40"}})
    assert uploaded() == {"3": 50}
    for listed in (capsys.readouterr().out, read("class.html")):
        assert "total of 465 is above the maximum of 50" in listed and "style of 40 is above" in listed
    ann = json.loads(read("grades.json"))["submissions"][0]
    assert (ann["total"], ann["held"]) == (465, True) and "465" not in read(ann["feedback"])

    decide({"ann": {"total": "55", "extra": "yes"}})
    assert uploaded() == {"1": 55, "3": 50}
    decide({"ann": {"total": "555"}})  # which is not what was confirmed
    assert uploaded() == {"3": 50}
    assert uploaded("--extra-credit") == {"1": 555, "2": 86, "3": 50} and "(held)" not in read("class.html")


def test_an_old_copy_saved_from_excel_undoes_nothing_done_at_the_desk(marked):
    open_in_excel = table({"ann": {"style": "1"}, "cy": {"total": "7"}})
    at_the_desk("bob", zero=True)
    at_the_desk("cy", total=9)
    grade("class")
    save(open_in_excel)
    assert totals("class") == {"ann": 47, "bob": 0, "cy": 9}
    assert "An older copy of decisions.csv was saved with total" in read("class.html")


def test_a_colleagues_copy_of_the_same_version_replaces_none_of_my_decisions(marked, capsys):
    theirs = table({"bob": {"style": "3"}, "cy": {"total": "35"}})
    decide({"ann": {"style": "1"}, "cy": {"total": "30"}})
    grade("class")
    save(theirs)
    assert totals("class") == {"ann": 47, "bob": 49, "cy": 30}
    assert 'cy: An older copy of decisions.csv was saved with total as "35"' in capsys.readouterr().out


def test_an_open_copy_may_change_its_own_edit_and_that_is_said(marked, capsys):
    first, second = table({"cy": {"total": "30"}}), table({"cy": {"total": "35"}})
    save(first)
    grade("class")
    save(second)
    assert totals("class")["cy"] == 35
    assert 'changed total again for cy: from "30" to "35"' in capsys.readouterr().out
    decide({"cy": {"total": "36"}})  # opened afresh, so they saw the 35
    assert totals("class")["cy"] == 36 and "older copy" not in capsys.readouterr().out


def test_decisions_csv_may_be_locked(marked, monkeypatch, capsys):
    real = os.replace

    def replace(source, target):
        if Path(target) == SHEET.resolve():
            raise PermissionError(13, "Permission denied")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    in_excel = table(ANSWERS)
    save(in_excel)
    assert totals("class") == DECIDED and "open in another program" in capsys.readouterr().out
    decide({"cy": {"total": "8"}})
    assert totals("class") == DECIDED | {"cy": 8}


def test_a_desk_follows_a_regrade_and_another_desk(marked):
    desk = MarkedClass(Path("out"))
    on_show = desk.results["name:ann"]
    at_the_desk("cy", total=7)
    write({"class/ann.py": DEF})
    grade("class")
    step = desk.decide(on_show, style=1)
    assert desk.results["name:cy"].total == 7 and desk.results["name:ann"].has_changed
    assert not desk.is_written and not desk.write_outputs().failed and desk.is_written
    desk.undo(step.id)
    assert totals("class") == {"ann": 50, "bob": 50, "cy": 7}


def test_a_line_torn_by_a_crash_costs_no_other(marked, capsys):
    at_the_desk("bob", zero=True)
    HISTORY.write_bytes(HISTORY.read_bytes() * 2)
    HISTORY.write_bytes(HISTORY.read_bytes()[:-40])
    at_the_desk("cy", total=7)
    assert totals("class") == {"ann": 50, "bob": 0, "cy": 7}
    assert "can't be read" not in capsys.readouterr().out


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"\0" * 30 + data[30:],
        lambda data: data.replace(b'"total": 7', b'"total": "seven"'),
        lambda data: data.replace(b'"changes"', b'"chances"'),
    ],
)
def test_a_damaged_history_is_reported_and_decisions_csv_makes_it_good(marked, capsys, damage):
    at_the_desk("cy", total=7)
    grade("class")
    HISTORY.write_bytes(damaged := damage(HISTORY.read_bytes()))
    assert totals("class")["cy"] == 7 and "Line 1 of" in capsys.readouterr().out
    assert HISTORY.read_bytes().startswith(damaged)


def test_a_history_from_a_newer_release_is_refused(marked, capsys):
    HISTORY.write_bytes(b'{"format": 2}\n')
    assert run("class") == 2 and "newer Loopboard" in capsys.readouterr().err


def test_the_first_releases_rows_follow_a_resubmission(capsys):
    write({"class/doe_1_10_q-1.py": DEF, "class/poe_4_11_q.py": GOOD})  # another poe
    write({SHEET: (SAMPLES / "released/decisions.csv").read_bytes()})
    assert totals("class") == {"doe": 0, "poe": 50}
    assert "poe in decisions.csv matches nobody" in capsys.readouterr().out


def test_the_first_releases_rows_outlast_a_code_page():
    write({"class/Иван.py": GOOD, "class/Олег.py": GOOD})
    grade("class")
    heads, _, oleg = table({"Олег": {"total": "30"}})
    shutil.rmtree("out/.loopboard")
    kept = [heads.index(column) for column in ("student", "file", "total", "program")]
    save([[row[place] for place in kept] for row in (heads, oleg)], ";", "cp1251")
    assert totals("class") == {"Иван": 50, "Олег": 30}


def test_a_folder_that_the_first_release_shared_gives_no_total_twice(capsys):
    write({"class/poe_3_9_q.py": GOOD, SHEET: (SAMPLES / "released/decisions.csv").read_bytes()})
    write(
        {f"out/.loopboard/stratagem/{table()[2][-2]}.json": "{}", "out/.loopboard/angry-queens/p.json": "{}"}
    )
    assert totals("class") == {"poe": 50} and "be for stratagem" in capsys.readouterr().out
    save([row[:16] + [cell.replace("stratagem", "angry-queens") for cell in row[16:]] for row in table()])
    assert totals("class") == {"poe": 48}


def test_a_chosen_file_stays_chosen_under_a_new_name():
    write({"class/ann/a.py": GOOD, "class/ann/b.py": DEF, "class/bob/q.py": GOOD})
    assert grade("class")["ann/b.py"]["total"] is None
    decide({"ann/b.py": {"use": "yes"}})
    assert grade("class")["ann/b.py"]["flags"]
    Path("class/ann/b.py").rename("class/ann/b-1.py")
    for _ in range(2):
        assert grade("class")["ann/b-1.py"]["total"] == 50 and "has changed" not in read("class.html")


def test_a_chosen_file_that_is_gone_is_not_said_to_stand(capsys):
    write({"class/ann/a.py": GOOD, "class/ann/b.py": DEF, "class/bob/q.py": GOOD})
    grade("class")
    decide({"ann/b.py": {"use": "yes"}})
    Path("class/ann/b.py").unlink()
    assert totals("class")["ann"] == 50 and "The file that you chose is gone" in capsys.readouterr().out


def test_a_decision_stays_with_one_of_two_namesakes(capsys):
    write({"one/ann.py": GOOD, "one/bob.py": GOOD, "two/ann.py": DEF, "two/cy.py": GOOD})
    grade("one")
    decide({"ann": {"total": "10"}})
    assert totals("two", "one") == {"one/ann": 10, "bob": 50, "two/ann": 50, "cy": 50}
    decide({"two/ann": {"total": "20"}})
    assert totals("two")["ann"] == 20
    said = capsys.readouterr().out
    assert "not in this one: one/ann and bob." in said and "decided about another ann" in said
    for name in ("one", "two"):
        shutil.copytree(name, f"moved/{name}")
    assert (totals("moved/one")["ann"], totals("moved/two")["ann"]) == (10, 20)
    write({"late/ann.py": LOST})
    grade("late/ann.py")
    assert "check that it is the same student" in capsys.readouterr().out


def test_a_decision_follows_a_new_name_but_not_ids_that_have_moved(capsys):
    downloads = {"first": "Ann_1 Bob_2", "swapped": "Bob_1 Ann_2", "renamed": "Anne_1 Bob_2"}
    for folder, people in downloads.items():
        write({f"{folder}/{who}_assignsubmission_file/q.py": GOOD for who in people.split()})
    grade("first")
    decide({"Ann": {"total": "10"}})
    assert run("swapped") == 2 and "would reach the wrong student" in capsys.readouterr().err
    assert totals("renamed") == {"Anne": 10, "Bob": 50} and "counts for Anne" in capsys.readouterr().out


def test_points_typed_over_a_suggestion_are_pointed_out(marked, capsys):
    decide({"ann": {"suggested_style": "1"}, "bob": {"suggested_style": "4,0"}}, ";")
    assert totals("class")["ann"] == 50
    said = capsys.readouterr().out
    assert "For ann, decisions.csv had 1 under suggested_style" in said and "For bob" not in said


def test_a_clash_is_not_counted_as_an_edit_taken(marked, capsys):
    old_copy = table({"cy": {"total": "7"}})
    at_the_desk("cy", total=9)
    save(old_copy)
    assert totals("class")["cy"] == 9
    said = capsys.readouterr().out
    assert "Took your edits" not in said and "Open decisions.csv afresh" in said


def test_a_slip_is_allowed_for_only_when_accepted():
    write({"class/ann.py": GOOD.replace("while placed < n:", "while placed < n")})
    assert totals("class") == {"ann": None} and "yes under <code>mended</code>" in read("class.html")
    decide({"ann": {"mended": "yes", "style": "2"}})
    assert totals("class") == {"ann": 48}
