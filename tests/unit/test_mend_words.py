"""What is said of a mend: the slip where that is plain, and otherwise only what the runs proved."""

import pytest

from loopboard.checking.judge import check
from loopboard.course.catalog import Catalog
from loopboard.running.trial import Trial
from loopboard.tutor.search import Outcome, find_mend

find = Catalog().find
SLIPS = [
    (
        "shop-open",
        'a = day != "Sunday"\nb = 9 <= hour < 17\nis_open = a == b',
        "gives True when both are False",
    ),
    (
        "read-or-zero",
        "text = input()\ntry:\n    tickets = int(input())\nexcept ValueError:\n    tickets = 0",
        "Line 3 waits for more typing, but `text` already holds",
    ),
    (
        "ice-water-steam",
        'state = water\nif degrees <= 0:\n    state = "ice"\nif degrees >= 100:\n    state = steam',
        "The same goes for line 5.",
    ),
    (
        "life-rule",
        'next_square = "."\nif square == "#" and count == 2 or 3:\n    next_square = "#"',
        "`3` on line 2 is half a question",
    ),
    (
        "all-dark",
        'def is_won(b):\n    for line in b:\n        for s in line:\n            if s == "#":\n'
        "                return False\n    return True",
        "`board` is made of `True` and `False`.",
    ),
    ("puzzle-finished", 'def is_finished(p):\n    return "." not in p', "doesn't look inside the rows"),
    (
        "whose-turn",
        "def whose_turn(b):\n    lead = 0\n    for line in b:\n        for s in line:\n"
        '            if s == "X":\n                lead += 1\n            else:\n                lead -= 1\n'
        '    return "O" if lead else "X"',
        'The `else` on line 7 also runs when `s` is neither `"X"` nor `"O"`',
    ),
    (
        "maze-step",
        'r = row + row_step\nc = col + col_step\nverdict = "clear"\nif not (0 <= r <= 3 and 0 <= c <= 3):\n'
        '    verdict = "outside"\nelif maze[r][c] == "#":\n    verdict = "wall"',
        "The `3` on line 4 suits one size only",
    ),
    (
        "up-right",
        "n = len(board)\nfound = False\nr, c = row - 1, col + 1\nwhile r >= 0 and c >= 0:\n"
        '    if board[r][c] == "Q":\n        found = True\n    r -= 1\n    c += 1',
        "`c >= 0` on line 4 watches the wrong edge",
    ),
    (
        "knight-move",
        "a = abs(to_row - from_row)\nb = abs(to_col - from_col)\nknight = a + b == 3",
        "A change at line 3 makes every case pass.",
    ),
    (
        "read-move",
        'move = input()\nmove = move.strip().lower()\nwhile move not in ["u", "d", "l", "r"]:\n'
        "    move = input()",
        "Adding a step after line 4 makes every case pass.",
    ),
    ("print-board", "for line in board:\n    print(line)", "A change at line 2 makes every case pass."),
    (
        "cinema-seats",
        "for r in range(1, rows + 1):\n    for s in seats:\n        print(r, s)",
        "A change to `seats` on line 2 makes every case pass.",
    ),
]


@pytest.mark.parametrize(("name", "source", "words"), SLIPS, ids=[name for name, *_ in SLIPS])
def test_the_words_for_a_slip(name, source, words):
    verdict = check(find(name), source)
    assert words in verdict.why and verdict.mistake != "endless-loop"


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("coldest-day", "for day in range(len(degrees)):\n    pass", "`day` is the variable of the loop"),
        ("numbered-board", "board = list(range(1, rows * cols + 1))", "It is one flat list"),
    ],
)
def test_the_words_without_a_mend(name, source, words, monkeypatch):
    monkeypatch.setattr("loopboard.tutor.search.BUDGET", 0)
    assert words in check(find(name), source).why


@pytest.mark.parametrize("line", ["plaecd += 1", "plaecd = placed + 1"])
def test_a_misspelt_target_is_mended_by_its_spelling(line):
    def attempt(source):
        run = Trial(source).run({}, [], 100)
        return Outcome(not run.error and run.printed == ["3\n"], 0, None, run.steps)

    mend = find_mend(f"placed = 0\nfor i in range(3):\n    {line}\nprint(placed)\n", attempt)
    assert [slip.kind for slip in mend.slips] == ["misspelt"] and "plaecd" not in mend.source
