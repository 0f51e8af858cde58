"""The search for a mend, and what is said with and without one."""

import ast
import dataclasses
import json
import re
import subprocess
import sys

import pytest

from helpers import ROOT
from loopboard.checking import Exercise, Wrong, every
from loopboard.checking.exercise import same
from loopboard.checking.judge import Judgement, check
from loopboard.checking.mending import mutants
from loopboard.cli import main
from loopboard.course.catalog import Catalog
from loopboard.running.trial import Trial
from loopboard.running.trial_hooks import compile_by_lines
from loopboard.tutor.edits import edits_of
from loopboard.tutor.mend import Slip
from loopboard.tutor.mend_words import sentence_of
from loopboard.tutor.outline import Code, Outline
from loopboard.tutor.search import Limits, Outcome, Suspects, find_mend
from loopboard.tutor.source import syntax_error_line

find = Catalog().find
MISREAD = ROOT / "tests/samples/misread"
TOTALS = """\
totals = []
tally = 0  # for one column
for x in range(len(board[0])):
    for y in range(len(board)):
        if board[y][x] == "Q":
            tally += 1
    totals.append(tally)
"""
ODD_SYNTAX = """\
import math as m
from collections import Counter
@staticmethod
def f(a, /, b=2, *rest, key: int = 3, **more) -> int: return [x for x in a if x > 4 and "é"]
class K:
    n: int = 4
    async def g(self):
        async with self as s, open("x") as t: yield s[1:2, ::3]
match board:
    case [1, "Q", {"k": -2}] if n > 3: pass
try: del board[0]; n = (yield_ := 5) if n else f"{board[0][n] < 4:>{n}}"
except (A, B) as e: raise
else: pass
finally: z = lambda q=4: {q: 5 for q in range(*board)}
while (n  # why
       < 4 or not
       board): n += 1
else:
\tprint(*board, sep="")
for a.b, [c, *d] in board: assert -a ** 2, "x" "y"
"""


def test_the_engine_needs_only_a_source_and_a_way_to_try_it():
    def attempt(source):
        run = Trial(source).run({}, [], 1000)
        total = run.variables.get("total")
        return Outcome(total == 10, 0, repr(total), run.steps)

    mend = find_mend("total = 0\nfor i in range(5):\n    total =+ i  # so far\n", attempt)
    assert (mend.source, mend.lines) == ("total = 0\nfor i in range(5):\n    total += i  # so far\n", [3])


def test_a_long_program_is_mended_in_few_tries_where_the_runs_point():
    right = "".join(f"def f{n}(a{n}, b{n}):\n    if a{n} < b{n}:\n        return {n}\n" for n in range(60))
    source, tried = right.replace("a50 < b50", "a50 > b50"), []
    suspects = Suspects(dict.fromkeys(range(1, 181), 1), {n: 1 for n in range(1, 181) if n != 153})

    def attempt(text):
        tried.append(text)
        return Outcome(text == right, 0, None, 0, lambda: suspects)

    assert find_mend(source, attempt) is None and not tried
    assert find_mend(source, attempt, limits=Limits(tries=40, lines=200)).lines == [152]
    tried.clear()
    assert find_mend(source + "1\n", attempt, limits=Limits(tries=40, lines=200)) is None
    assert len(tried) == 40


def test_a_mend_keeps_names_and_comments_and_the_words_hold_no_new_code():
    verdict = check(find("column-totals"), TOTALS)
    assert verdict.why == (
        "`tally = 0` on line 2 is outside the loop on line 3, but each pass of that loop needs it. "
        "In this case line 2 runs 1 time, but in its right place it runs 2 times."
    )
    assert (verdict.line, verdict.mistake, verdict.mend.lines) == (2, "not-reset", [2])
    assert "    tally = 0  # for one column\n" in verdict.mend.source
    assert check(find("column-totals"), verdict.mend.source).status == "passed"


def test_two_slips_are_counted_and_the_first_is_told():
    verdict = check(find("column-totals"), TOTALS.replace('"Q"', '"q"'))
    assert "lines 2 and 5 together make every case pass. First: `tally = 0` on line 2" in verdict.why
    assert verdict.mend.lines == [2, 5]


def test_the_verdict_comes_before_the_search(monkeypatch):
    monkeypatch.setattr("loopboard.checking.mending.cause.search", None)
    judgement = Judgement(find("column-totals"), TOTALS)
    assert judgement.verdict.status == "failed" and judgement.has_more_to_say


def test_a_syntax_error_is_mended_with_the_slip_behind_it():
    verdict = check(find("count-row"), 'count = 1\nfor s in line\n    if s == "Q":\n        count += 1')
    assert (verdict.line, verdict.mend.lines) == (2, [1, 2])
    assert verdict.why == "After that, one more place needs a change."


def test_without_a_solution_the_other_edits_still_work():
    exercise = find("count-row")
    results = repr([case.given["line"].count("Q") for case in exercise.all_cases])
    bare = dataclasses.replace(exercise, solution="", wrong=(), stored_results=results)
    verdict = check(bare, 'count = 0\nfor s in line:\n    if s != "Q":\n        count += 1')
    assert verdict.line == 3 and "asks the opposite" in verdict.why


def test_a_function_is_shown_with_the_learners_own_names():
    source = "def column_is_free(b, c):\n    for r in range(len(b) + 1):\n        if b[r][c] == 'Q':\n"
    verdict = check(find("column-free"), source + "            return False\n    return True")
    assert verdict.line == 2 and "`b` has rows 0 to" in verdict.why and "given_" not in verdict.message


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("append_too_deep", 6, "line 6 is inside the loop on line 4, but belongs after it"),
        ("bare_except_needs_input", 4, "NameError"),
        ("break_called_flag_overwritten", 5, "The `break` on line 5 leaves the loop"),
        ("function_answer_blames_call", 4, "the test is True; with that change it is False"),
        ("input_never_reached", 2, "`n > 3` on line 2 is never True"),
        ("loops_swapped", 4, "`c` is the one that stands for a row"),
        ("marker_one_called_true", 4, "expects `1` in place of"),
        ("none_called_never_set", 2, "`is_safe` ends without a `return`"),
        ("print_never_reached", 3, '`"q"`'),
        ("read_row_passes_text_test", None, "`12`"),
    ],
)
def test_what_was_once_misread(name, line, words):
    label = json.loads((MISREAD / "expected.json").read_text(encoding="utf-8"))[f"{name}.py"]
    verdict = check(find(label["run"].split()[1]), (MISREAD / f"{name}.py").read_text(encoding="utf-8"))
    assert verdict.status == "failed" and words in verdict.message
    assert not re.search(label["never"], verdict.message) and line in (None, verdict.line)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("count = 0\nfor s in line:\n    if s == 5:\n        count += 7", "Line 4 never runs, in any case"),
        ("count = line.count('Q') + 7", "Your result is always 7 too large. Line 1 is the last"),
    ],
)
def test_with_no_mend_it_says_what_the_runs_show(source, words, monkeypatch):
    monkeypatch.setattr("loopboard.tutor.search.BUDGET", 0)
    verdict = check(find("count-row"), source)
    assert verdict.mend is None and words in verdict.why


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("third-slips/rim-squares/b2.py", "`n - 2 * 2` on line 2 is worked out in the wrong order"),
        ("third-slips/landing-cell/b2.py", "The branch with line 8 doesn't set `to_col`"),
        ("third-slips/lands-inside/b1.py", "a change at line 2 would work instead"),
        ("third-slips/lands-inside/b1.py", "A change to `to_row` on line 4 makes every case pass"),
        ("third-slips/count-empty/b2.py", "`inrow = 0` on line 2 is outside the loop"),
        ("third-slips/other-diagonal/b2.py", "First: `n` on line 1 is out by one"),
        (
            "third-slips/read-size/b2.py",
            "at line 2 together make every case pass. First: The `if` on line 2 runs its block once",
        ),
        ("third-slips/side-by-side/b1.py", "starts at 0, which is one too soon here. In this case"),
        ("third-slips/side-by-side/b2.py", "`streak` has to start afresh when the test on line 4 is False"),
        ("fourth-slips/first-and-last/c1.py", "A change to `people` on line 3 makes every case pass"),
        ("fourth-slips/full-line/c1.py", "`board[i][j]` on line 15 picks the row"),
        ("fourth-slips/lit-houses/c1.py", "on line 3 gives numbers that are each one too high"),
        ("fourth-slips/shop-open/c2.py", "on line 2 compares with the whole range"),
        ("fourth-slips/ski-run/c1.py", "On a later pass, `slope[row][col]` gives `1`"),
        ("fourth-slips/seat-beside/c2.py", "The `+ 1` on line 2 is outside the brackets"),
        ("fourth-slips/book-seat/c3.py", "`len(hall)` on line 1 (the second one)"),
        ("more-slips/light-lines/02_one_counter.py", "`x` still holds its old value when line 6"),
    ],
)
def test_a_roundabout_mend_is_not_told_as_the_cause(path, words):
    path = ROOT / "tests/samples" / path
    assert words in check(find(path.parent.name), path.read_text(encoding="utf-8")).why


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ('count = ...\nfor s in line:\n    if s == "Q":\n        count += 1', 1),
        ('count = 0\nfor s in line:\n    if s == "Q":\n        ...', 4),
    ],
)
def test_dots_left_from_the_starting_code_are_named(source, line, monkeypatch):
    assert f"Line {line} still has `...`" in check(find("count-row"), source).why
    monkeypatch.setattr("loopboard.tutor.search.BUDGET", 0)
    verdict = check(find("count-row"), source)
    assert "`...`" in verdict.why and verdict.line == line


def test_a_name_that_blames_a_sound_test_is_kept_but_not_shown():
    verdict = check(
        find("read-row"), "row = int(input())\nwhile not 0 <= row <= 3:\n    again = int(input())"
    )
    assert (verdict.line, verdict.mistake, verdict.shows_name) == (3, "wrong-condition", False)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ('both = "a b".split\ncount = both[0]', "Line 1 has"),
        ("def f(a):\n    return f(a + a)\ncount = f(line)", "The function on line 1 keeps multiplying"),
    ],
)
def test_an_error_is_traced_to_what_caused_it(source, words, monkeypatch):
    monkeypatch.setattr("loopboard.tutor.search.BUDGET", 0)
    why = check(find("count-row"), source).why
    assert words in why and "round brackets, not square" not in why


def test_a_gap_is_found_where_there_is_only_one_given():
    cases = [{"hour": hour} for hour in (2, 5, 14, 20)]
    exercise = Exercise("late", "Late", cases=cases, result="late", solution="late = hour >= 12")
    assert any(gap.case.given["hour"] in (11, 12) for gap in mutants.gaps(exercise))


@pytest.mark.parametrize(
    ("source", "mended"),
    [
        ('print "7"', 'print("7")'),
        ("a, b = input().split()\nprint(a + b)", "[int(word) for word in input().split()]"),
        ("r = [0]\nb = [r, r]\nb[0][0] = 5\nb[1][0] = 2\nprint(b[0][0] + b[1][0])", "[r.copy(), r.copy()]"),
    ],
)
def test_slips_of_console_programs_have_edits(source, mended):
    def attempt(text):
        printed = [] if syntax_error_line(text) else Trial(text).run({}, ["3 4"], 100).printed
        return Outcome("".join(printed) == "7\n", 0, None, 0)

    assert mended in find_mend(source, attempt).source


def test_pythons_own_guess_is_left_out_where_the_fault_is_known():
    verdict = check(find("queens-left"), "n - placed = left")
    assert "==" not in verdict.message and verdict.mend.source == "left = n - placed\n"


def test_an_authors_words_about_code_need_that_code():
    wrong = Wrong("lost-sign", "gap = abs(a - b)", why="`abs` loses the sign.")
    cases = list(every(a=range(3), b=range(3)))
    exercise = Exercise("gap", "Gap", cases=cases, result="gap", solution="gap = a - b", wrong=[wrong])
    assert "`abs` loses" in check(exercise, "gap = abs(b - a)").why
    assert "abs" not in check(exercise, "gap = max(a, b) - min(a, b)").why


@pytest.mark.parametrize(
    "source",
    [
        "x = 3\nwhile True:\n    x = x * x",
        "x = 3\nwhile True:\n    x = x ** x",
        "x = [1]\nwhile True:\n    x.extend(x)",
        "s = t = 'a'\nwhile True:\n    s, t = s + t, s",
        "x = ['a']\nwhile True:\n    x.append(x[-1] + x[-1])",
        "x = 'ab'\nwhile True:\n    x = ' '.join(x)",
        "x = []\nfor i in range(60):\n    x = [x, x]\nprint(x)",
        "def f(x):\n    return f(x + x)\nf([1])",
        "while True:\n    try:\n        while True:\n            pass\n    except:\n        pass",
        "x = [1]\ny = [x.append(i) for i in x]",
        "sum(range(10 ** 12))",
        "x = [0]\nwhile True:\n    x *= 2",
        "x = [0] * 10 ** 8",
        "x = 9 ** 9 ** 9",
        "x = []\nfor i in range(60):\n    x = [x, x]\ns = str(x)",
        "import itertools\nx = list(itertools.permutations(range(10)))",
        "from math import *\nx = factorial(factorial(8))",
        "from loopboard.rules import queens\nx = queens.new_board(3000)",
    ],
)
def test_a_trial_that_runs_away_is_stopped(source):
    assert Trial(source).run({}, [], 1000).error == "endless"


def test_a_growing_list_stops_a_trial_long_before_its_passes_would():
    run = Trial("x = []\nwhile True:\n    x.append(0)", watch=3).run({}, [], 100_000)
    assert run.error == "endless" and len(run.variables["x"]) < 2_500 and len(run.watched) <= 300


def test_a_trial_does_the_same_by_lines_as_by_its_tree():
    source = """\
def f(n):  # doubles
    try:
        return int(n) * 2

    except ValueError:
        return '#:'
for text in ["1", "x", "2"]:
    if text == "#:":
        pass
    elif f(text) != 4:
        print(f"{f(text)!r:>5}", 2 ** 3); a = [0]; a *= 2
    else:
        a[2] += 1
"""
    assert compile_by_lines(source) and not compile_by_lines("x = [1,\n2]")
    for trial in (Trial(source), Trial(source, count_lines=True)):
        run = trial.run({}, [], 1000)
        assert (run.printed, run.error, run.error_line) == (["    2 8\n", " '#:' 8\n"], "IndexError", 13)


def test_a_trial_touches_no_files():
    assert Trial("open('x', 'w')").run({}, [], 9).error == "NameError"
    assert Trial("import os").run({}, [], 9).error == "ImportError"


def test_every_edit_of_varied_code_has_a_sentence():
    samples = (ROOT / "tests/samples").glob("*/*/*.py")
    programs = sorted(path for path in samples if "fifth-slips" not in path.parts)[::12]
    sources = [ODD_SYNTAX, *(path.read_text(encoding="utf-8", errors="replace") for path in programs)]
    models = [Outline(find(name).solution + "\n") for name in ("column-free", "column-totals")]
    said = {}
    for source in sources:
        try:
            ast.parse(source)
        except (SyntaxError, ValueError):
            continue
        for edit in edits_of(Code(source + "\n", models)) if source.count("\n") < 30 else ():
            said.setdefault((edit.kind, *edit.facts), Slip(edit.kind, edit.line, edit.facts))
    assert len(said) > 70 and all(str(sentence_of(slip)).endswith(".") for slip in said.values())


def test_floats_compare_with_a_tolerance():
    assert same(0.1 + 0.2, 0.3) and same([{"a": 0.1 + 0.2}], [{"a": 0.3}]) and same(2, 2.0)
    assert not same(0.301, 0.3) and not same("0.3", 0.3) and not same(2.0, 2)


def test_json_holds_the_mend_unless_solutions_are_off(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LOOPBOARD_FOLDER", str(tmp_path))
    (tmp_path / "mine.py").write_text(TOTALS, encoding="utf-8")
    mends = []
    for setting in ("true", "false"):
        (tmp_path / "loopboard.toml").write_text(f"solutions = {setting}", encoding="utf-8")
        assert main(["check", "column-totals", str(tmp_path / "mine.py"), "--json"]) == 1
        shown = json.loads(capsys.readouterr().out)
        assert shown["line"] == 2
        mends.append(shown["mend"])
    assert mends[0]["lines"] == [2] and "    tally = 0" in mends[0]["source"] and mends[1] is None


def test_verify_warns_of_a_slip_that_the_cases_let_through(tmp_path, capsys):
    folder = tmp_path / "lessons/20-mine"
    folder.mkdir(parents=True)
    cases = [{"a": 1, "b": 2}, {"a": 2, "b": 1}]
    declared = f"Exercise('less', 'Less', cases={cases}, result='less', solution='less = a < b')"
    text = f"from loopboard.checking import Exercise\nTITLE = 'Mine'\nEXERCISES = [{declared}]"
    (folder / "exercises.py").write_text(text, encoding="utf-8")
    assert main(["verify", str(tmp_path)]) == 0
    assert "changed to `less = a <= b`, it passes them all" in capsys.readouterr().out
    whole = Exercise(
        "less", "", cases=list(every(a=[1, 2], b=[1, 2])), result="less", solution="less = a < b"
    )
    assert not list(mutants.gaps(whole))


def test_drafts_that_do_not_compile_open_nothing_in_the_learners_folder():
    """In a browser each such look is a trip to the page, and a line puzzle made thousands."""
    watching = """
import sys
from loopboard.running.trial_hooks import compile_by_tree
from loopboard.tutor.source import syntax_error_line
sys.addaudithook(lambda event, facts: event == "open" and print(facts[0]))
syntax_error_line("if x:\\ny = 1")
try:
    compile_by_tree("if x:\\ny = 1")
except SyntaxError:
    print("/refused")
"""
    opened = subprocess.run([sys.executable, "-c", watching], capture_output=True, text=True).stdout.split()
    assert "/refused" in opened and all(name.startswith("/") for name in opened)
