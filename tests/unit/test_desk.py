import csv
import io
import shutil
import zipfile

import pytest
from loopboard.widgets.desk import Desk

from desk_class import EXTRA_STATE, NO_COLON, NO_REMOVAL, RIGHT, USES_DEF, grade, hand_in, uploaded
from loopboard import cli
from loopboard.classroom.desk.handing_back import zipped_pages
from loopboard.classroom.desk.offers import style_scale
from loopboard.classroom.marked_class import MarkedClass

CLASS = {"ann": RIGHT, "bob": NO_REMOVAL, "cy": USES_DEF, "di": USES_DEF, "ed": USES_DEF, "flo": NO_COLON}


class Tab:
    """Sends what the page would."""

    def __init__(self, home):
        self.desk, self._marks = Desk(home / "marks"), home / "marks"

    def press(self, action, *values, serial=None):
        self.desk.answer(action, list(values), self.desk.view["serial"] if serial is None else serial)
        assert self.desk.sitting.news.key != "desk.our-fault", self.desk.sitting.news
        return str(self.desk.sitting.news)

    def go(self, name):
        self.press("go", self.key_of(name))

    def key_of(self, name):
        return next(result.key for result in self.desk.sitting.results if result.name == name)

    def undo(self):
        return self.press("undo", self.desk.sitting.last_act().id)

    def part(self, name):
        return self.desk.view["parts"][name]

    @property
    def name(self):
        return self.desk.sitting.student.name

    def on_disk(self):
        results = MarkedClass(self._marks).results.values()
        return {result.name: result.decision.fields for result in results if result.decision.is_made}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    hand_in(home, CLASS)
    grade(home)
    return home


@pytest.fixture
def home(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "home")


@pytest.fixture
def tab(home):
    return Tab(home)


def test_another_folder_is_refused_before_jupyterlab_starts(home, capsys):
    for folder in ("in", "nowhere", "export.csv"):
        assert cli.main(["desk", str(home / folder), "--", "--no-browser"]) == 2
        assert "grade" in capsys.readouterr().err


@pytest.mark.parametrize("gone", ["class.json", "angry-queens/*.json"])
def test_a_folder_from_another_release_says_what_to_do(home, capsys, gone):
    for path in (home / "marks" / ".loopboard").glob(gone):
        path.unlink()
    assert cli.main(["desk", str(home / "marks"), "--", "--no-browser"]) == 2
    assert "Run the same `loopboard grade` command again" in capsys.readouterr().err


def test_decisions_come_first_and_the_order_holds_still(tab):
    names = ["cy", "di", "ed", "flo", "ann", "bob"]
    tab.press("waive", "functions")
    assert tab.name == "cy"  # style is still to set
    tab.press("set_style", "3")
    assert tab.name == "di"
    assert [result.name for result in tab.desk.sitting.results] == names


def test_a_key_from_an_earlier_view_decides_nothing(tab):
    seen = tab.desk.view["serial"]
    tab.press("confirm", "functions", serial=seen)
    assert "did nothing" in tab.press("confirm", "functions", serial=seen)
    assert tab.on_disk() == {"cy": {"flag:functions": True}}


def test_a_comment_goes_to_the_student_whose_box_it_was(tab):
    key = tab.desk.sitting.key
    tab.press("next")
    tab.press("comment", key, "Mine.", "")
    assert tab.on_disk() == {"cy": {"comment": "Mine."}}


def test_a_comment_keeps_what_it_gained_while_it_was_typed(tab, home):
    key = tab.desk.sitting.key
    tab.press("comment", key, "Old.", "")
    Tab(home).press("reuse", "From elsewhere.")
    tab.press("comment", key, "New.", "Old.")
    assert tab.on_disk() == {"cy": {"comment": "New.\nFrom elsewhere."}}


def edit_sheet(home, name, style):
    path = home / "marks" / "decisions.csv"
    rows = list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))
    next(row for row in rows if row["student"] == name)["style"] = style
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])


def test_an_edit_of_the_sheet_is_taken_in_or_complained_of(tab, home):
    tab.press("waive", "functions")
    edit_sheet(home, "ann", "two")
    tab.press("look")
    assert "not two" in tab.part("trouble")
    tab.press("set_style", "3")
    edit_sheet(home, "ann", "2")
    tab.press("look")
    assert not tab.part("trouble")
    assert tab.on_disk() == {"cy": {"flag:functions": False, "style": 3}, "ann": {"style": 2}}


def test_a_step_that_was_overtaken_does_not_block_undo(tab, home):
    tab.press("waive", "functions")
    tab.go("ann")
    tab.press("set_style", "3")
    tab.press("finish")
    edit_sheet(home, "ann", "1")
    assert "can't be undone" in tab.undo()
    tab.undo()
    assert tab.on_disk() == {"ann": {"style": 1}}


def test_another_tab_stops_a_key_only_if_it_changed_this_student(tab, home):
    other = Tab(home)
    other.press("set_total", "20")
    assert "did nothing" in tab.press("confirm", "functions")
    other.press("set_total", "30")
    assert "Saved" in tab.press("set_total", "21")
    assert tab.on_disk() == {"cy": {"total": 21}, "di": {"total": 30}}
    other.undo()  # its own last step, and not the other tab's later one
    assert "Undone" not in other.undo()
    assert tab.on_disk() == {"cy": {"total": 21}}


def test_a_regrade_stops_a_key_and_a_student_may_leave(tab, home):
    tab.press("confirm", "functions")
    (next(home.glob("in/cy_*"))).write_text(RIGHT, encoding="utf-8")
    (next(home.glob("in/di_*"))).write_text(EXTRA_STATE + "def unused():\n    pass\n", encoding="utf-8")
    grade(home)
    assert "did nothing" in tab.press("confirm", "functions")
    assert "extra-state" in tab.part("decide")
    seen = tab.desk.view["serial"]
    tab.press("waive", "functions", serial=seen)
    assert "did nothing" in tab.press("waive", "extra-state", serial=seen)  # one key, doubled
    tab.undo()
    next(home.glob("in/di_*")).unlink()
    grade(home)
    assert "did nothing" in tab.press("confirm", "extra-state")
    assert tab.name == "cy" and tab.on_disk() == {"cy": {"flag:functions": True}}
    assert 'data-do="looked"' in tab.part("decide") and 'data-do="waive"' in tab.part("decide")


def test_one_decision_for_many_says_to_whom_and_is_undone_as_one(tab, home):
    tab.go("ed")
    tab.press("waive", "functions")
    tab.go("cy")
    tab.press("confirm", "functions")
    before = tab.on_disk()
    tab.press("propose", "flag:functions")
    assert tab.on_disk() == before
    assert f'"{tab.key_of("di")}" checked' in tab.part("sheet") and tab.part("sheet").count("checked") == 1
    assert tab.part("sheet").count("→ <b>0</b>") == 2
    tab.press("apply", [tab.key_of(name) for name in ("di", "ed", "ann")])
    assert tab.on_disk() == dict.fromkeys(["cy", "di", "ed"], {"flag:functions": True})
    Tab(home).undo()  # as after closing the tab
    assert tab.on_disk() == before


def test_a_reused_comment_is_added_once(tab):
    tab.press("comment", tab.key_of("cy"), "<b>No def.", "")
    tab.press("comment", tab.key_of("ann"), "Neat.", "")
    tab.press("comment", tab.key_of("bob"), "Neat.", "")
    tab.go("di")
    assert 0 < tab.part("saved").index("&lt;b&gt;No def.") < tab.part("saved").index("Neat.")
    for line in ("Neat.", "<b>No def.", "Neat."):
        tab.press("reuse", line)
    assert tab.on_disk()["di"] == {"comment": "Neat.\n<b>No def."}


@pytest.mark.parametrize("text", ["4 6", "ten", "nan", "inf", "-1", "1e999"])
def test_a_total_that_is_no_mark_is_refused(tab, text):
    tab.press("set_total", text)
    assert tab.desk.sitting.tone == "bad" and not tab.on_disk()


def test_the_end_says_what_is_left_and_holds_back_a_slip_of_the_finger(tab, home):
    tab.press("set_total", "465")
    assert tab.name == "cy" and "earns 46" in tab.part("mark")
    tab.go("flo")
    tab.press("accept")
    tab.press("set_style", "1")
    tab.press("finish")
    assert "5 of 6 still to settle" in tab.part("sheet") and "Held back" in tab.part("sheet")
    assert tab.part("sheet").count("is in the file to upload") == 2  # di's and ed's, though they are flagged
    marks = uploaded(home / "marks")
    assert float(marks["flo"]) == 47 and not marks.get("cy")
    Tab(home).press("extra")
    tab.press("look")
    assert "up to date" in tab.part("sheet") and "Download" not in tab.part("sheet")
    assert "up to date" in tab.press("pages")
    tab.press("finish")
    assert float(uploaded(home / "marks")["cy"]) == 465
    pages = zipfile.ZipFile(io.BytesIO(zipped_pages(tab.desk.sitting.marks)))
    written = {path.name: path.read_bytes() for path in home.glob("marks/feedback/*.html")}
    assert len(written) == 6 and {name: pages.read(name) for name in pages.namelist()} == written


def test_style_keys_fit_any_rubric():
    assert [style_scale(most) for most in (4, 1, 10, 1.5)] == [
        [0, 1, 2, 3, 4],
        [0, 1],
        [0, 2.5, 5, 7.5, 10],
        [0, 0.38, 0.75, 1.12, 1.5],
    ]


def test_an_interrupt_while_finishing_is_said_and_finishing_again_works(home, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    tab = Tab(home)
    with monkeypatch.context() as patch:
        patch.setattr("loopboard.classroom.outputs.pages.class_page", interrupt)
        assert "interrupted" in tab.press("finish")
    assert "Writing" not in tab.part("sheet") and "to write them" in tab.part("sheet")
    tab.press("finish")
    assert "The feedback pages" in tab.part("sheet")
