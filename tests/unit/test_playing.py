"""Playing a program by replaying it: the plain Python behind %play."""

import random
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import python
from loopboard.course.catalog import assignments
from loopboard.errors import UserError
from loopboard.playing import replaying
from loopboard.playing.console import console_of
from loopboard.playing.session import Session
from loopboard.playing.sources import Code, InFile
from loopboard.running import record
from loopboard.running.recording.replay import Replay

QUEENS, STRATAGEM = (assignments()[name].model_answer() for name in ("angry-queens", "stratagem"))
IN_FUNCTIONS = """\
def ask():
    while True:
        text = input("> ")
        if text.isdigit():
            return int(text)
def main():
    board = [[0, 0], [0, 0]]
    for turn in range(3):
        board[ask()][0] += 1
main()
"""


def play(source, *lines, seed=1, **modules):
    return Session(Code("game.py", source, modules), seed, lines, budget=20_000)


def shown(output, typed=()):
    console = console_of(output, typed)
    return "".join(piece.text for piece in console.earlier + console.latest)


def test_turn_by_turn_it_prints_what_plain_python_does():
    lines = ["x", "4", "1 1", "0 0", "1 1", "0 1", "1 3", "2 0", "3 2", "n"]
    game = play(QUEENS)
    for line in lines:
        game.type(line)
    assert game.moment.state == "finished"
    assert game.moment.output == python("-c", QUEENS, typed="\n".join(lines)).stdout
    with pytest.raises(UserError, match="isn't asking"):
        game.type("y")


def test_luck_holds_through_turns_and_edits_and_leaves_the_notebooks_alone():
    before = random.getstate()
    game = play(STRATAGEM)
    start = game.moment.picture
    game.type("9 9")
    game.change_code(Code("game.py", f"{STRATAGEM}# edited", {}))
    assert game.moment.picture == start and start.count("--") == 1 and "**" not in game.moment.output
    assert len({play(STRATAGEM, seed=seed).moment.picture for seed in range(8)}) > 3
    assert random.getstate() == before


def test_a_half_written_version_loses_no_typed_lines():
    game = play(QUEENS, "4", "1 2")
    game.change_code(Code("game.py", "print('a'", {}))
    assert game.moment.traceback.startswith("  File \"game.py\", line 1\n    print('a'")
    game.change_code(Code("game.py", QUEENS, {}))
    (board,), (before,) = game.moment.boards, game.moment.boards_before
    assert board.changed_since(before) == [(1, 2)] and game.moment.variables["placed"] == "1"


def test_a_crash_has_pythons_traceback_and_the_board_of_its_function():
    moment = play(IN_FUNCTIONS, "1", "2").moment
    assert moment.traceback.splitlines() == [
        "Traceback (most recent call last):",
        '  File "game.py", line 10, in <module>',
        "    main()",
        '  File "game.py", line 9, in main',
        "    board[ask()][0] += 1",
        "IndexError: list index out of range",
    ]
    assert moment.boards[0].cells == [["0", "0"], ["1", "0"]]
    assert play(IN_FUNCTIONS, "1", "1", "1").moment.boards[0].cells[1][0] == "3"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("n = int(input())\nwhile n < 4:\n    print('again')", "`n` is still `2`"),
        ("while True:\n    try:\n        n = innt(input())\n    except:\n        pass", "NameError"),
        ("while True:\n    try:\n        input()\n        x\n    except:\n        pass", "NameError"),
        ("import spin", "didn't stop"),
        ("input()\nexit()", "has ended"),
    ],
)
def test_what_goes_wrong_is_explained(source, words):
    assert words in str(play(source, "2", spin="while True:\n    pass").standing())


def test_waiting_is_invisible_to_the_program_and_ctrl_c_is_not():
    source = "try:\n    input('?')\nexcept KeyboardInterrupt:\n    print('bye')\nfinally:\n    print('end')"
    assert play(source).moment.output == "?"
    moment = play(source, replaying.CTRL_C).moment
    assert (moment.state, shown(moment.output, moment.typed)) == ("finished", "?^C\nbye\nend\n")
    assert play("import sys\nexit(sys.argv[-1])").moment.output == "game.py\n"
    assert play("input()", replaying.CTRL_C).moment.state == "finished"


def test_a_replay_writes_no_file_twice_or_at_all(course):
    (course.folder / "log.txt").write_text("old\n")
    source = "while True:\n    with open('log.txt', 'a') as f:\n        f.write(input())\n"
    game = play(f"{source}    print(open('log.txt').read())")
    game.type("a")
    game.type("b")
    assert game.moment.output.endswith("old\nab\n") and "`log.txt` isn't kept" in str(game.standing())
    assert (course.folder / "log.txt").read_text() == "old\n"


def test_own_modules_start_afresh_and_their_edits_count(course):
    (course.folder / "my_game.py").write_text("import tally\nwhile True:\n    print(tally.add(input()))")
    tally = course.folder / "tally.py"
    tally.write_text("seen = []\ndef add(x):\n    seen.append(x)\n    return len(seen)")
    origin = InFile(course.folder / "my_game.py")
    game = Session(origin.read(), 0, ["a"])
    game.type("b")
    assert game.moment.output == "1\n2\n" and "tally" not in sys.modules
    tally.write_text("def add(x):\n    return 1 / 0")
    game.change_code(origin.read())
    assert 'File "tally.py", line 2, in add' in game.moment.traceback
    assert list(origin.files()) == ["my_game.py", "tally.py"]


def test_a_game_past_a_limit_stops_and_says_so(monkeypatch):
    assert play("while True:\n    print('x' * 900_000)\n    input()", "", "").moment.state == "too-long"
    with pytest.raises(UserError, match="1,000 typed lines"):
        play("while True:\n    input()", *[""] * 1000).type("")
    monkeypatch.setattr(replaying, "MOST_SECONDS", -1)
    assert "Start again" in str(play("input()", "a").standing())


@pytest.mark.parametrize(
    ("source", "lines"), [(QUEENS, ["4", "1 1", "x", "0 3", "1 1"]), (IN_FUNCTIONS, ["0", "x", "x", "1"])]
)
def test_one_turn_is_told_as_the_whole_recording_tells_it(source, lines):
    for count in range(1, len(lines) + 1):
        whole = record(source, typed=lines[:count])
        turn = play(source, *lines[:count]).record(last_turn_only=True)
        assert turn.steps[0].typed == count
        assert turn.sentences() == whole.sentences()[-len(turn.steps) :]
        assert len(turn.steps) == sum(step.typed == count for step in whole.steps)
        replay = Replay(turn)
        replay.seek(1)
        assert count == 1 or ["board"] in replay.drawn().values()


def test_a_late_turn_is_recorded_however_long_the_game():
    turn = play(QUEENS, "20", *["9 9"] * 151).record(last_turn_only=True)
    assert not turn.steps_cut and "pass 152 of the middle loop" in " ".join(turn.sentences())


def test_the_console_follows_colours_and_clearing():
    assert console_of("\x1b[1;31mQ\x1b[0m.", []).latest == [("Q", ("bold", "red")), (".", ())]
    assert shown("old?\x1b[2J\x1b[Hnew?", [(4, "a")]) == "new?"
    assert shown("a\n10%\r99%") == "a\n99%"
    assert shown("line\n" * 5000 + "last").count("\n") < 500


@given(st.lists(st.sampled_from(["\x1b", "[", "3", ";", "?", "m", "H", "J", "\r", "\n", "a", "\ud800"])))
def test_no_code_reaches_the_page(parts):
    assert "\x1b" not in shown("".join(parts)).encode().decode()
