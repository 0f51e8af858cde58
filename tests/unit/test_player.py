"""What Python works out for the player, and the page that it writes."""

import re

import pytest
from markupsafe import escape

from frames import frame_at, on_show
from loopboard.errors import UserError
from loopboard.running import player, record
from loopboard.running.player.parts import CHUNK, Parts

SCAN = "for r in range(2):\n  for c in range(2):\n    print(board[r][c])"


def parts_of(source):
    return Parts(record(source, {"board": [["a", "b"], ["c", "d"]]}))


def last_frame(source):
    parts = parts_of(source)
    return frame_at(parts, parts.last)


def test_a_chunk_stands_alone_and_then_holds_only_changes():
    parts = parts_of("for k in range(200):\n  board[k % 2][0] = k")
    through = {}
    for changes in parts.frames.of(range(CHUNK + 1)):
        through |= changes
    whole, changes, *_ = parts.part("1")
    assert on_show(whole) == on_show(through) and "g0" in whole and "g0" not in changes


def test_the_player_says_what_the_trace_says():
    parts = parts_of(SCAN)
    said = [frame_at(parts, position)["say"][0] for position in range(1, parts.last + 1)]
    assert said == [*parts.trace.sentences()[:-1], parts.trace.sentences()[-1] + " That was the last step."]


def test_next_pass_follows_the_loop_that_is_running():
    parts = parts_of(SCAN)
    assert parts.sentence(frame_at(parts, 1)["leap"]).startswith("Pass 2 of the outer loop")
    assert parts.sentence(frame_at(parts, 2)["leap"]).startswith("Pass 2 of the inner loop")


def test_one_write_lights_every_shared_row():
    frame = last_frame("rows = [[0, 0]] * 3\nrows[0][1] = 5")
    (grid,) = frame["lists"]
    assert frame[f"m{grid}"] == [(0, 1, "set"), (1, 1, "set"), (2, 1, "set")]
    assert frame[f"g{grid}"]["notes"][2] == "⇄ the same list as row 0"


def test_a_wrap_and_a_miss_are_marked_off_the_board():
    parts = parts_of("board[-1][0]\nboard[2][0]")
    assert frame_at(parts, 1)["m0"] == [(1, 0, "read"), (-1, 0, "wrap-down")]
    assert frame_at(parts, 2)["m0"] == [(2, 0, "miss")]


@pytest.mark.parametrize(
    ("source", "labels"),
    [
        ("r, c = 1, 0\nboard[r][c]", {("row", 1, "r"), ("col", 0, "c")}),
        ("r, c = 1, 0\nboard[c][r]", {("row", 0, "c"), ("col", 1, "r")}),
        ("i, n = 0, 1\nboard[i][i + n]", {("row", 0, "i"), ("col", 0, "i")}),
        ("c = 1\nrow = board[0]\nrow[c]", {("col", 1, "c")}),
        ("for r, row in enumerate(board): pass", {("row", 1, "r")}),
        ("r = True\nboard[r]", set()),
        ("def look(r):\n  board[r]\nr = 1\nlook(0)", set()),  # the cell's own r is no index
    ],
)
def test_an_index_sits_on_the_label_that_it_equals(source, labels):
    assert {label[1:] for label in last_frame(source)["labels"]} == labels


@pytest.mark.parametrize(
    "source", ['s = """a\n  b"""  # <b>\n\n\tx = f"{s!r}"', "if (:\n  'open", "é = '\f😀'"]
)
def test_colouring_keeps_every_letter(source):
    assert [re.sub("<.*?>", "", str(line)) for line in player.coloured(source)] == [
        str(escape(line)) for line in source.split("\n")
    ]


def test_a_program_may_run_out_of_input():
    trace = record("a = input()\nb = 1\ninput()", typed=["4"])
    parts = player.data(trace, program=True)["parts"]
    assert not parts["head"]["failed"] and parts["head"]["view"]["start"] == 1
    assert parts["0"][-1]["say"] == ("Line 3 is waiting for a line.", "info")


@pytest.mark.parametrize("source", [SCAN, "if", "", "print('\\ud800')"])
def test_any_trace_can_be_saved_as_a_page_that_needs_nothing_else(tmp_path, source):
    parts_of(source).trace.save(tmp_path / "new" / "page.html")
    page = (tmp_path / "new" / "page.html").read_text(encoding="utf-8")
    assert "<loopboard-player class" in page and not re.search(r"https?:|\b(src|href)=", page)


@pytest.mark.parametrize("name", ["work.py", "folder.html", None])
def test_saving_says_what_is_wrong_with_a_name_and_harms_nothing(tmp_path, name):
    (tmp_path / "work.py").write_text("mine")
    (tmp_path / "folder.html").mkdir()
    with pytest.raises(UserError, match="page.html|Can't write"):
        record("x = 1").save(name and tmp_path / name)
    assert (tmp_path / "work.py").read_text() == "mine" and len(list(tmp_path.iterdir())) == 2
