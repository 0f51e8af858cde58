"""From downloads and folders to students, and from a student's files to the program."""

import json
import random
import zipfile
from pathlib import Path

import pytest

from classes import gather, program, total_of, write, zipped
from helpers import ROOT, SAMPLES
from loopboard.classroom import students
from loopboard.errors import UserError

CLASSES, P = SAMPLES / "classes", program()
QUEENS, PEGS = (
    (ROOT / "lessons/assignments" / name / "starter.py").read_text(encoding="utf-8")
    for name in ("angry-queens", "stratagem")
)
RELEASED_WORK = SAMPLES / "released/loopboard-work.zip"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def keys(*paths, **options):
    return [student.key for student in gather(*paths, **options)[0].students]


def download(names):
    write({"class.zip": zipped({name: program(i) for i, name in enumerate(names.split("|"))})})
    return "class.zip"


@pytest.mark.parametrize(
    ("sample", "expected"),
    [
        ("merged-students/folders", "name:ann name:bob"),
        ("merged-students/dated", "name:ann_2026_03_01_queens name:bob_2026_03_02_queens"),
        ("merged-students/blackboard", "blackboard:20231234 blackboard:20235678"),
        ("other-names/wrap_readme.zip", "name:ann name:bob"),
        ("other-names/bb.zip", "blackboard:asmith blackboard:bjones"),
        ("other-names/d2l.zip", "brightspace:12345 brightspace:12346"),
    ],
)
def test_the_samples_give_their_students(sample, expected):
    roster, choices = gather(CLASSES / sample)
    assert list(choices) == expected.split()
    assert all(len(student.files) == 1 for student in roster.students)


def test_the_later_attempt_is_the_one_marked():
    roster, choices = gather(CLASSES / "other-names/bb.zip")
    assert "03-02" in choices["blackboard:asmith"].program.label and roster.students[0].name == "Ann Smith"
    roster, choices = gather(CLASSES / "other-names/d2l.zip")
    assert "Mar 2" in choices["brightspace:12345"].program.label
    assert "Earlier attempts are left out for Ann Smith." in roster.notes and "index.html" in roster.notes[-1]


@pytest.mark.parametrize(("sample", "count"), [("win866.zip", 2), ("win932.zip", 3)])
def test_names_in_a_code_page_stay_apart(sample, count):
    choices = gather(CLASSES / "other-names" / sample)[1]
    assert len(choices) == count and all(choice.program for choice in choices.values())


def test_canvas_entries_of_every_kind():
    roster, choices = gather(CLASSES / "other-names/canvas_misc.zip")
    assert sorted(s.lms_id for s in roster.students) == ["", "101", "102", "103", "104", "105", "106", "108"]
    assert [s.lms_id for s in roster.students if s.late] == ["103"]
    assert [key for key, choice in choices.items() if not choice.program] == ["canvas:104", "canvas:105"]
    assert "typed into Canvas" in str(*choices["canvas:104"].reasons.values())


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("ann_2026_12_11_q.py|bob_2026_12_12_q.py", "name:ann_2026_12_11_q name:bob_2026_12_12_q"),
        ("ann_12_2026_q.py|bob_11_2026_q.py", "name:ann_12_2026_q name:bob_11_2026_q"),
        ("ann_1_12_2026.py|bob_2_12_2026.py", "name:ann_1_12_2026 name:bob_2_12_2026"),
        ("A_1_assignsubmission_file/q.py|bob.py|cy.py", "moodle:1 name:bob name:cy"),
        ("ann/A_1_assignsubmission_file/q.py|bob/q.py", "name:ann name:bob"),
        ("hw_3_1_ann.py|hw_3_1_bob.py", "name:hw_3_1_ann name:hw_3_1_bob"),
        ("ann/hw_3_1_q.py|bob/hw_3_2_q.py|cy/lab_4_1_q.py", "name:ann name:bob name:cy"),
        ("ann/cs_101_5001_q.py|bob/cs_101_5002_q.py", "name:ann name:bob"),
        ("ann/smith_101_9001_q.py|bob/q.py|cy/q.py", "name:ann name:bob name:cy"),
        ("cs_101_2026_all/ann.py|cs_101_2026_all/bob.py", "name:ann name:bob"),
        ("a/class/ann/q.py|a/class/bob/q.py|a/handout.pdf|README.md", "name:ann name:bob"),
        ("class/ann/q.py", "name:ann"),
        ("class\\ann\\q.py|class\\bob\\q.py", "name:ann name:bob"),
        ("ann.py|ann.pdf|ann/q.py|bob.py|cy.pdf|roster.csv", "name:ann name:bob name:cy"),
        ("ann/queens.py|ann/stratagem.py", "name:ann"),
        ("ann/a.py|ann/b.py|bob/a.py|bob/b.py", "name:ann name:bob"),
        ("x/ann_101_901_q.py|x/bob_102_902_q.py|y/cy_103_903_q.py", "canvas:101 canvas:102 canvas:103"),
        ("ann_101_901_q.py|bob_102_902_q.py|by-email.py", "canvas:101 canvas:102 name:by-email"),
        ("al_1_91_q.py|al_1_91_q copy.py|bo_2_92_q.py|cy_3_93_q.py", "canvas:1 canvas:2 canvas:3"),
        ("ann_101_901_main.py|ann_101_902_other.py", "canvas:101"),
        ("A_1_assignsubmission_file/x_5_6_q.py|A_1_assignsubmission_onlinetext/onlinetext.html", "moodle:1"),
        (". Sukarno_1_assignsubmission_file_/q.py|B_2_assignsubmission_file_q.py", "moodle:1 moodle:2"),
        (
            "1-9 - Al - 13 September 2025 310 PM/q.py|2-9 - Al - 2025-09-13 1510/q.py",
            "brightspace:1 brightspace:2",
        ),
    ],
)
def test_a_download_is_read_as_a_whole(names, expected):
    assert sorted(keys(download(names))) == expected.split()


@pytest.mark.parametrize(
    ("names", "flag", "value", "count"),
    [
        ("hw_3_1_ann.py|hw_3_2_bob.py", "lms", "none", 2),
        ("hw_3_1_ann.py|hw_3_2_bob.py", "lms", "canvas", 1),
        ("ann_101_901_a.py|ann_101_902_b.py|bob_102_903_q.py|cy.py|di.py", "lms", "canvas", 4),
        ("mon/ann.py|mon/bob.py|tue/cy.py|tue/di.py", "students", "sections", 4),
        ("mon/ann.py|mon/bob.py|tue/cy.py|tue/di.py", "students", "top", 2),
        ("class/ann/q.py|class/bob/q.py|solution.py", "students", "sections", 3),
    ],
)
def test_what_is_unclear_is_refused_with_the_flag_that_settles_it(names, flag, value, count):
    with pytest.raises(UserError, match=f"--{flag} {value}"):
        keys(download(names))
    assert len(keys("class.zip", **{flag: value})) == count


@pytest.mark.parametrize(
    ("names", "flag", "value"),
    [
        ("cs_101_20231_ann.py|cs_101_20232_bob.py|cs_101_20233_cy.py", "lms", "none"),
        ("mon/ann.py|mon/bob.py|tue/cy.py", "students", "sections"),
    ],
)
def test_programs_that_may_be_several_students_get_no_mark_and_a_way_out(names, flag, value):
    roster, choices = gather(download(names))
    assert f"--{flag} {value}" in roster.notes[-1] and not choices[roster.students[0].key].program
    assert len(keys("class.zip", **{flag: value})) == 3


@pytest.mark.parametrize(
    "names",
    [
        "Ann_1_assignsubmission_file/q.py|Team_1_assignsubmission_file/q.py",
        "1-8 - Al - Mar 1, 2026 915 AM - q.py|1-9 - Al - Mar 2, 2026 915 AM - q.py",
        "One_al_attempt_2026-03-01-10-00-00_q.py|Two_al_attempt_2026-03-02-10-00-00_q.py",
    ],
)
def test_two_assignments_downloads_are_not_taken_for_one(names):
    with pytest.raises(UserError, match="by itself"):
        keys(download(names))


def test_a_key_outlasts_a_resubmission_and_the_newer_download_counts():
    write({"new.zip": zipped({"ann_LATE_101_950_game-1.py": program(2)}), "old/ann_101_901_q.py": P})
    assert keys("new.zip") == keys("old") == keys("old/ann_101_901_q.py", "old") == ["canvas:101"]
    assert total_of(gather("new.zip", "old")[1]["canvas:101"]) == 2


def test_the_outermost_name_is_the_systems():
    inner = zipped({"Bo_7_assignsubmission_file/q.py": P})
    write({"class/ann_101_901_work.zip": inner, "class/bo_102_902_q.py": P})
    assert keys("class") == ["canvas:101", "canvas:102"]
    write({"cs_101_2026_all.zip": zipped({f"{who}_assignsubmission_file/q.py": P for who in ("A_1", "B_2")})})
    assert keys("cs_101_2026_all.zip") == ["moodle:1", "moodle:2"]


def test_any_heap_of_files_is_shared_out_or_refused():
    folders = ["", "", "ann/", "class/bob/", "assignments/", "A_1_assignsubmission_file/", "cs_1_2_x/"]
    names = (
        "ann.py ann.zip ann.pdf README words.py main.py loopboard-progress.json al_5_6_q.py al_7_text.html"
    )
    names = [*names.split(), "T_u_attempt_2026-03-01-10-00-00.txt", "1-9 - Al - May 1, 2026 915 - q.py"]
    contents = {"ann.zip": zipped({"q.py": P}), "main.py": P + "import words"}
    for seed in range(150):
        dice = random.Random(seed)
        picked = [(dice.choice(folders), dice.choice(names)) for _ in range(dice.randint(1, 7))]
        files = {folder + name: contents.get(name, P) for folder, name in picked}
        write({"class.zip": zipped(files)})
        try:
            roster, choices = gather("class.zip", students=dice.choice(["", "", "", "top", "sections"]))
        except UserError as error:
            assert "--" in str(error), seed
            continue
        labels = [file.label for student in roster.students for file in student.files]
        assert len(labels) == len(set(labels)) and len(choices) == len(roster.students), seed
        assert all(choice.program or choice.reasons for choice in choices.values()), seed
        assert {name for name in files if name.endswith("main.py")} <= set(labels), seed


def test_a_later_report_or_module_does_not_put_the_program_aside():
    name = "1-9 - Al - Mar 1, 2026 {} - {}".format
    files = {
        name("1100 AM", "old.py"): program(1),
        name("1205 PM", "main.py"): program(2) + "import words",
        name("110 PM", "words.py"): "YES = 'y'",
        name("115 PM", "report.pdf"): "%PDF",
    }
    write({"class.zip": zipped(files)})
    (choice,) = gather("class.zip")[1].values()
    assert total_of(choice) == 2 and list(choice.modules) == ["words"]


def test_attempts_whose_order_is_unknown_are_for_the_instructor():
    choices = gather(download("1-9 - Al - 2 août 2026 915 - q.py|1-9 - Al - 10 mai 2026 915 - q.py"))[1]
    assert [reason.key for reason in choices["brightspace:1"].reasons.values()] == ["files.candidates"] * 2


def test_a_receipt_alone_is_a_student_with_no_file():
    write({"class/HW_1_a_b_poging_2026-03-01-10-00-00.txt": "Naam: Al B (a_b)\r\n"})
    assert "no file came" in str(*gather("class")[1]["blackboard:a_b"].reasons.values())


@pytest.mark.parametrize("garbled", ["HW_al3f9c.py", "HW_al3f9c.zip"])
def test_a_receipt_says_whose_a_garbled_file_is(garbled):
    files = f"Files:\r\n\tOriginal filename: é{garbled[-4:]}\r\n\tFilename: {garbled}\r\n\r\n"
    write(
        {
            "class/HW_al_attempt_2026-03-01-10-00-00_q.py": program(1),
            "class/HW_al_attempt_2026-03-02-10-00-00.txt": f"Name: Al (al)\r\n\r\n{files}",
            f"class/{garbled}": zipped({"q.py": program(2)}) if "zip" in garbled else program(2),
            "class/HW_bo_attempt_2026-03-02-10-00-00.txt": f"Name: Bo (bo)\nComments:\n{files}Files:\nNone",
        }
    )
    totals = {key: total_of(choice) for key, choice in gather("class")[1].items()}
    assert totals == {"blackboard:al": 2, "blackboard:bo": None}


def test_one_students_work_stays_one():
    write({"ann/main.py": P + "import words", "ann/words.py": "YES = 1", "bob/q.py": P, "bob/notes.txt": "x"})
    assert len(keys("ann")) == 1 and keys("ann", "bob") == ["name:ann", "name:bob"]
    assert keys(RELEASED_WORK) == ["name:loopboard-work"]
    write({f"{name}/loopboard-work.zip": RELEASED_WORK.read_bytes() for name in ("cy", "di")})
    assert keys("cy/loopboard-work.zip", "di/loopboard-work.zip") == ["name:cy", "name:di"]


def learners_zip(changes):
    with zipfile.ZipFile(RELEASED_WORK) as work:
        files = {name: work.read(name) for name in work.namelist()}
    files |= {"mower.py": P, "my_rules.py": "x = 1", "assignments/angry_queens.py": QUEENS} | changes
    write({"class/ann_101_901_loopboard-work.zip": zipped({k: v for k, v in files.items() if v})})


def choice_for(assignment):
    return gather("class", assignment=assignment)[1]["canvas:101"]


@pytest.mark.parametrize(
    ("assignment", "changes"),
    [
        ("angry-queens", {}),
        ("angry-queens", {"assignments/angry_queens.py": f"# Ann\n{QUEENS}".replace("\n", "\r\n")}),
        ("angry-queens", {"assignments/angry_queens.py": 'print("Welcome to the Angry Queens Game!")'}),
        ("angry-queens", {"assignments/stratagem.py": P, "assignments/angry_queens-new.py": QUEENS}),
        ("stratagem", {"assignments/angry_queens.py": P}),  # with the first release's starter
        ("stratagem", {"assignments/stratagem.py": PEGS}),
    ],
)
def test_an_untouched_starter_is_not_handed_in(assignment, changes):
    learners_zip(changes)
    choice, name = choice_for(assignment), assignment.replace("-", "_")
    assert not choice.program
    assert list(map(str, choice.reasons.values())) == [
        f"Not handed in: {name}.py holds only the starter's code."
    ]


def test_a_program_written_elsewhere_in_the_course_folder_is_not_lost():
    cell = {"cell_type": "code", "source": f"%%check angry-queens\n{P}"}
    for name, text in {"my_queens.py": P, "09-angry-queens.ipynb": json.dumps({"cells": [cell]})}.items():
        learners_zip({name: text})
        assert choice_for("angry-queens").program.own_name == name and not choice_for("angry-queens").reasons
    learners_zip({"game.py": P})
    assert [why.key for why in choice_for("angry-queens").reasons.values()][1:] == ["files.maybe"]
    learners_zip({"assignments/angry_queens.py": ""})
    assert "there is no assignments/angry_queens.py" in str(*choice_for("angry-queens").reasons.values())


def test_loose_starters_and_the_other_assignment_are_passed_over():
    write({"class/ann_101_901_angry_queens.py": QUEENS, "class/ann_101_902_stratagem.py": P})
    assert not choice_for("angry-queens").program and choice_for("stratagem").program
    write({"class/ann_101_903_game.py": program(2)})
    assert total_of(choice_for("angry-queens")) == 2


def test_a_course_has_starters_of_its_own():
    write({"ann.py": P})
    (student,) = gather(Path("ann.py"))[0].students
    assert students.choose(student, "corners").program
    assert not students.choose(student, "corners", starters=[f"# Write here\n{P}"]).program
