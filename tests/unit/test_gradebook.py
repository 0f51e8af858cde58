"""Marks into each system's gradebook: the right column, the right row, and nothing else touched."""

from pathlib import Path

import pytest

from classes import fill, program, rows_of, write
from helpers import SAMPLES
from loopboard.classroom import gradebook
from loopboard.classroom.options import Options
from loopboard.cli import main
from loopboard.errors import UserError

CLASSES = SAMPLES / "classes"
GROUPS, GROUP_SHEET = (CLASSES / f"moodle-groups/moodle_group.{ending}" for ending in ("zip", "csv"))
CANVAS = {"class/doe_1_91_q.py": program(50), "class/roe_2_92_q.py": program(46.5)}
MOODLE = {f"class/{who}_assignsubmission_file/q.py": program(n) for who, n in (("Ян_1", 50), ("R_2", 46.5))}
BRIGHTSPACE = {"class/71-9 - Ann Doe - Mar 1, 2026 915 AM - q.py": program(46.5)}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def canvas(first="", second="", heading="Angry Queens (8)", most=50):
    rows = f"Student,ID,Section,{heading}\nPoints Possible,,,{most}\nJ,1,A,{first}\nR,2,A,{second}\n"
    write(CANVAS | {"book.csv": rows})


def uploaded(result, id=1, grade=-1):
    return {row[id]: row[grade] for row in rows_of(result.upload)[1:]} if result.upload else {}


@pytest.mark.parametrize(
    ("files", "text", "encoding", "second"),
    [
        (
            CANVAS,
            'Student,ID,Section,Quiz (7),Angry Queens (8),Total\r\n"  Points Possible",,,10.00,50.00,\r\n'
            '"Doe, Jané",1,A,9.00,<1>,\r\n"Roe, R",2,A,,"<2>",x\r\nPoe,3,A,1.00,12.00,\r\n',
            "utf-8-sig",
            "46.5",
        ),
        (
            CANVAS,
            "sep=;\nStudent;ID;Section;HW 2: Angry Queens (8)\nJané;1;A;<1>\nR;2;A;<2>",
            "cp1252",
            "46,5",
        ),
        (
            CANVAS,
            "LastName,FirstName,ID,Section,AngryQueens (8)\n山田,花子,1,A,<1>\nR,R,2,A,<2>",
            "cp932",
            "46.5",
        ),
        (
            MOODLE,
            'Identifier,"Full name",Status,Grade,"Maximum grade"\n"Participant 1",Ян,"a\nb",<1>,50.00\n'
            '"Participant 2",R,,<2>,50.00\n',
            "utf-8",
            "46.5",
        ),
        (
            MOODLE,
            "ID;Имя;Статус;Оценка;Максимум;Можно\nУчастник1;Ян;x;<1>;50;Да\nУчастник2;R;y;<2>;50;Да\n",
            "cp1251",
            "46,5",
        ),
        (
            MOODLE,
            "Identifiant\tNom\tNote\tNote maximale\r\n"
            "Participant 1\tЯн\t<1>\t50,00\r\nParticipant 2\tR\t<2>\t50,00",
            "utf-16",
            "46,5",
        ),
    ],
    ids=["canvas", "canvas-semicolon", "canvas-japanese", "moodle", "moodle-russian", "moodle-utf16"],
)
def test_the_filled_gradebook_gets_its_grades_and_nothing_else(files, text, encoding, second):
    write(files | {"book.csv": text.replace("<1>", "").replace("<2>", "").encode(encoding)})
    assert fill("class").filled.read_bytes() == text.replace("<1>", "50").replace("<2>", second).encode(
        encoding
    )


@pytest.mark.parametrize("book", ["canvas_other.csv", "canvas_ex.csv"])
def test_a_midterm_or_a_like_named_quiz_is_not_taken_for_the_column(book, capsys):
    folder = CLASSES / "wrong-column"
    command = ["grade", "angry-queens", str(folder / "canvas.zip"), "--out", "out"]
    assert main([*command, "--gradebook", str(folder / book)]) == 2
    assert "--column" in capsys.readouterr().err and not Path("out").exists()
    totals = {f"canvas:{id}": 50 for id in (101, 102, 103)}
    result = fill(folder / "canvas.zip", book=folder / book, totals=totals, column="501")
    assert result.filled.read_bytes() == (folder / book).read_bytes() and not result.upload
    result = fill(folder / "canvas.zip", book=folder / book, totals=totals, column="501", replace_grades=True)
    assert uploaded(result) == {"101": "50", "102": "50"} and "excused" in result.held[0].why


def test_a_column_is_named_by_whole_words():
    write(CANVAS | {"book.csv": "Student,ID,Section,HW 10 (3),HW 2 (4)\nJ,1,A\n"})
    with pytest.raises(UserError, match=r'"HW 10 \(3\)" or "HW 2 \(4\)".*--column'):
        fill("class", column="hw 1")
    assert fill("class", column="hw2").filled.read_text(encoding="utf-8").endswith("J,1,A,,50\n")


@pytest.mark.parametrize("column", ["queen", "angryqueens", "HW3-Angry Queens (8)", "8"])
def test_a_column_can_be_named_as_in_the_first_release(column):
    write(CANVAS | {"book.csv": "Student,ID,Section,Quiz (7),HW 3: Angry Queens (8)\nJ,1,A,,\n"})
    assert rows_of(fill("class", column=column).upload)[0][-1] == "HW 3: Angry Queens (8)"


def test_a_grade_of_ours_that_is_no_longer_the_mark_is_pointed_out():
    canvas()
    fill("class")
    canvas("50.00", "46.50")
    assert "earlier grade" not in "".join(fill("class").notes)
    Path("class/roe_2_92_q.py").unlink()
    for total in (None, 465):
        notes = fill("class", totals={"canvas:1": total}).notes
        assert "an earlier grade from Loopboard for J (doe) and R." in "".join(notes)


def test_only_our_own_grades_are_replaced_unasked():
    canvas(second="46.50")
    assert [row.outcome for row in fill("class").rows] == ["added", "same"]
    canvas("50.00", "46.50")  # exported again after the upload
    result = fill("class", totals={"canvas:1": 40, "canvas:2": 40})
    assert uploaded(result) == {"1": "40"} and "--replace-grades" in "".join(result.notes)
    assert [row[:5] for row in rows_of(result.changes)[1:]] == [
        ["J (doe)", "1", "50", "40", "replaced"],
        ["R (roe)", "2", "46.5", "40", "held"],
    ]
    canvas("45.00")  # changed by hand
    assert uploaded(fill("class")) == {"2": "46.5"}


def test_a_total_above_the_maximum_waits_to_be_confirmed():
    canvas()
    totals = {"canvas:1": 465, "canvas:2": 50}
    result = fill("class", totals=totals)
    assert uploaded(result) == {"2": "50"} and b"465" not in result.filled.read_bytes()
    assert [row.new for row in result.held] == ["465"]
    for how in ("confirmed", "extra_credit"):
        assert uploaded(fill("class", totals=totals, **{how: True}))["1"] == "465"


def test_another_maximum_is_asked_about():
    write(CANVAS | {"book.csv": "Student,ID,Angry Queens (8)\nJ,1,\nK,3,\nL,4,\nPoints Possible,,20\nR,2,"})
    with pytest.raises(UserError, match="out of 20"):  # sorted by name
        fill("class")
    canvas(most=20)
    with pytest.raises(UserError, match="out of 20.*--rescale yes"):
        fill("class")
    assert uploaded(fill("class", rescale="yes")) == {"1": "20", "2": "18.6"}
    assert len(fill("class", rescale="no").held) == 2


def test_files_that_are_no_longer_current_are_removed():
    canvas()
    fill("class")
    assert not fill("class", totals={"canvas:1": None}).upload and not Path("out", gradebook.UPLOAD).exists()
    gradebook.write(Path("out"), None, [])
    assert not list(Path("out").glob("*.csv"))


def test_a_canvas_name_among_plain_ones_gives_no_mark_unasked():
    canvas()
    write({f"class/{name}.py": program() for name in ("cy", "di")})
    result = fill("class")
    assert not result.upload and "--lms canvas" in "".join(result.notes)


def test_another_systems_or_classes_gradebook_is_refused():
    write(
        MOODLE | {"book.csv": "Student,ID,Section,Angry Queens (8)\nJ,1,A,\n", "other/x_7_9_q.py": program()}
    )
    with pytest.raises(UserError, match="from Moodle, but"):
        fill("class")
    with pytest.raises(UserError, match="No row"):
        fill("other")


@pytest.mark.parametrize("heads", [None, "ID,Name,E-Mail,Status,Gruppe,Bewertung,Bestwertung,Änderbar,A,B,C"])
def test_each_member_gets_their_groups_mark(heads):
    top, rest = GROUP_SHEET.read_text(encoding="utf-8").split("\n", 1)
    write({"book.csv": f"{heads or top}\n{rest}"})
    result = fill(GROUPS, totals={"moodle:11": 50, "moodle:12": 40})
    red, blue = (
        {"Participant 12": "50", "Participant 13": "50"},
        {"Participant 11": "40", "Participant 14": "40"},
    )
    assert uploaded(result, 0, 1) == red | blue


def test_a_groups_id_is_never_taken_for_a_participants():
    text, totals = GROUP_SHEET.read_text(encoding="utf-8"), {"moodle:11": 50, "moodle:12": 40}
    for renamed in (text, text.replace("Group", "Gruppe")):
        write({"book.csv": renamed.replace("Team", "Side")})
        assert not fill(GROUPS, totals=totals).upload
    result = fill(GROUPS, totals=totals, match=("Team Red=12", "Team Red=13"))
    assert uploaded(result, 0, 1) == {"Participant 12": "50", "Participant 13": "50"}


def test_moodles_other_folders_for_groups():
    folders = {"Team Blue-Ann Smith_11": 1, "Ramp;D 1_11000": 2, "Default group": 3}
    write({f"class/{name}_assignsubmission_file/q.py": program(n) for name, n in folders.items()})
    text = GROUP_SHEET.read_text(encoding="utf-8")
    write({"book.csv": text.replace("Team Red", "R&D_1", 1).replace("Team Red", "Default group")})
    assert uploaded(fill("class"), 0, 1) == {
        "Participant 11": "1",
        "Participant 12": "2",
        "Participant 13": "3",
    }


@pytest.mark.parametrize("word", ["Scale", "Skala"])
def test_a_scale_is_refused_by_name(word):
    text = (CLASSES / "moodle-scale/moodle_scale.csv").read_text(encoding="utf-8")
    write({"book.csv": text if word == "Scale" else text.replace("Grade,Scale", "Bewertung,Skala")})
    with pytest.raises(UserError, match='scale "Not yet competent, Competent"'):
        fill(CLASSES / "moodle-scale/moodle.zip")


def test_what_moodle_would_skip_is_held():
    rows = "ID;Name;Note;Bestwertung;Änderbar\nTeilnehmer/in1;Ян;;50,00;Nein\nTeilnehmer/in2;R;;50,00;Ja"
    write(MOODLE | {"book.csv": rows})
    result = fill("class", totals={"moodle:1": 40, "moodle:2": 51}, confirmed=True, replace_grades=True)
    why = {row.id: row.why for row in result.held}
    assert "can't be changed" in why["1"] and "Moodle skips" in why["2"]


def test_a_blind_worksheet_is_filled_and_a_lost_date_is_pointed_out():
    write({"class/Participant_5_assignsubmission_file/q.py": program(3)})
    write({"book.csv": "Identifier,Status,Grade,Maximum grade\nParticipant 5,In,,50\nParticipant 6,No,,50"})
    result = fill("class")
    assert uploaded(result, 0, 1) == {"Participant 5": "3"} and result.rows[1].student == "6"
    assert "Last modified (grade)" in result.notes[-1]


def test_a_draft_on_moodle_is_entered_and_pointed_out():
    rows = "Participant 1,Ян,Submitted for grading,,50\nParticipant 2,R,Draft (not submitted),,50"
    write(MOODLE | {"book.csv": f"Identifier,Full name,Status,Grade,Maximum grade\n{rows}"})
    result = fill("class")
    assert len(uploaded(result, 0, 1)) == 2
    assert "Entered for R. The worksheet calls their work a draft" in "".join(result.notes)


def test_an_id_that_lost_its_zeros_in_a_spreadsheet_is_named_as_the_cause():
    write({f"class/Q_{id}_attempt_2026-03-01-10-00-00_q.py": program(3) for id in ("00123", "12300")})
    write({"book.csv": "Username,Angry Queens [Total Pts: 50 Score] |7\n123,\n12300,\n"})
    result = fill("class")
    assert uploaded(result, 0, 1) == {"12300": "3"} and "without its first zeros" in result.held[0].why


def test_the_advice_about_pairing_follows_the_pairs_already_given():
    canvas()
    write({"class/fixed.py": program(7)})
    result = fill("class", match=("fixed=2",))
    assert uploaded(result)["2"] == "7" and "To say whose row" not in "".join(result.notes)
    assert "R (fixed)" in [row.student for row in result.rows]
    write({"class/poe_3_93_q.py": program(9)})
    assert "as well as the --match that you gave" in "".join(fill("class", match=("fixed=2",)).notes)


def test_a_name_only_suggests_a_row():
    heads = "OrgDefinedId,Last Name,First Name,Angry Queens Points Grade <Numeric MaxPoints:50>"
    write(BRIGHTSPACE | {"book.csv": f"{heads},End-of-Line Indicator\n#007,Doe,Ann,,#\n#71,Roe,Bo,,#\n"})
    result = fill("class")
    assert not result.upload and "--match" in "".join(result.notes)
    assert uploaded(fill("class", match=("out/gradebook-match.csv",)), 0, 1) == {"#007": "46.5"}


def test_the_namesake_of_a_student_who_left_is_not_filled_in_as_a_guess():
    write(CANVAS | {"book.csv": "Student,ID,Section,Angry Queens (8)\nDoe,1,A,\nRoe,7,A,\n"})
    fill("class")
    assert rows_of(Path("out/gradebook-match.csv"))[1] == ["canvas:2", "", "roe", "Roe (7)"]


def test_a_chance_id_doesnt_choose_between_brightspace_namesakes():
    rows = "OrgDefinedId,Last Name,First Name,Angry Queens Points Grade\n#70,Doe,Ann,\n#71,Doe,Ann,\n"
    write(BRIGHTSPACE | {"book.csv": rows})
    assert not fill("class").upload


def test_a_later_guess_gives_no_mark_until_it_is_copied():
    rows = "OrgDefinedId,Last Name,First Name,Angry Queens Points Grade\n#007,Doe,Ann,\n#008,Roe,Bo,\n"
    write(BRIGHTSPACE | {"book.csv": rows})
    write({"out/gradebook-match.csv": "who;row;Note\nbrightspace:71;007;asked her\n"})
    write({"class/72-9 - Bo Roe - Mar 3, 2026 915 AM - q.py": program(3)})
    match = ("out/gradebook-match.csv",)
    for _ in range(2):
        assert uploaded(fill("class", match=match), 0, 1) == {"#007": "46.5"}
    text = Path(match[0]).read_text(encoding="utf-8")
    assert "Bo Roe (008)" in text and "asked her" in text
    assert Options(match=(*match, "a=1")).to_json()["match"] == [str(Path.cwd() / match[0]), "a=1"]


@pytest.mark.parametrize("name", ["N0123456 - Ann Doe", "Doe Ann N0123456"])
def test_an_institutions_id_beside_a_brightspace_name_is_enough(name):
    write({f"class/71-9 - {name}- Mar 1, 2026 915 AM - q.py": program(3)})
    write({"book.csv": "Username,Angry Queens Points Grade\n#Ann,\n#N0123456,\n"})
    assert uploaded(fill("class"), 0, 1) == {"#N0123456": "3"}


@pytest.mark.parametrize(
    ("pairs", "words"),
    [("zed=1", "nobody"), ("doe=9", "no row"), ("doe=1 roe=1", "would share"), ("doe", "WHO=ROW")],
)
def test_a_wrong_match_is_refused(pairs, words):
    canvas()
    with pytest.raises(UserError, match=words):
        fill("class", match=tuple(pairs.split()))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "isn't a gradebook"),
        ("PK\3\4", "workbook"),
        ("Student,ID,Section,Angry Queens (8)\nDoe, J,1,A,3", "Row 2"),
        ("Username,Angry Queens [Total Pts: 50 Letter] |7\nal,B", "as Letter"),
    ],
)
def test_a_file_that_cannot_be_filled_says_why(text, words):
    write(CANVAS | {"book.csv": text})
    with pytest.raises(UserError, match=words):
        fill("class")
