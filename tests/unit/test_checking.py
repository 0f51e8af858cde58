import json

import pytest

from helpers import loopboard, sample
from loopboard.checking import PRINTED, Exercise, FixTheBug, Wrong, all_rows, attempt, selftest
from loopboard.checking.judge import check
from loopboard.course.catalog import Catalog

SAFE = Catalog().find("queen-safe")
ONE_DIAGONAL = sample("answers/queen-safe/06_one_diagonal.py")
ROWS = [{"line": line} for line in all_rows(3)]
COUNTING = 'count = 0\nfor square in line:\n    if square == "Q":\n        count += 1'
COUNT = Exercise("count", "Count", cases=ROWS, result="count", solution=COUNTING)
FUNCTION = Exercise(
    "f", "F", cases=ROWS, function="count", solution='def count(line):\n return line.count("Q")'
)


def test_a_failure_gives_the_sentence_the_smallest_board_and_the_cells_seen():
    verdict = check(SAFE, sample("answers/queen-safe/08_looks_back_only.py"))
    assert verdict.headline == "You said (0, 1) is safe, but the queen at (0, 0) attacks it along row 0."
    assert "never look" in verdict.why
    assert sum(verdict.case.given["board"], []) == ["Q"] + ["*"] * 15
    (picture,) = check(SAFE, ONE_DIAGONAL).pictures
    assert "seen" in picture.highlights[0, 1].tag and "attacks" in picture.highlights[0, 1].tag


def test_never_looks_is_not_said_of_a_cell_read_through_a_copy():
    assert "does look" in check(SAFE, ONE_DIAGONAL.replace("board[i][j]", "(board[i] + [])[j]")).why


@pytest.mark.parametrize("source", ["", "# later", "pass", "safe = ...", "safe = None  # todo"])
def test_a_blank_answer_is_not_attempted(source):
    assert check(SAFE, source).status == "not-attempted"


@pytest.mark.parametrize(
    ("source", "mistake", "line", "words"),
    [
        ("print(line.count('Q'))", "no-result", 1, "can't read the screen"),
        ("total = line.count('Q')", "no-result", 1, "never sets `count`"),
        ("line = ['Q']\n" + COUNTING, "changed-given", 1, "Delete that line"),
        ("count = line.count('Q')\nline.append('*')", "changed-given", 2, "only meant to read"),
        ("count = 0\nwhile count < 9:\n  pass", "endless-loop", 2, "`count` is still `0`"),
        ("count = int(input())", "unwanted-input", 1, "Nobody types"),
        ("count = len(board)", None, 1, "without the variables of other cells"),
        ("count = 1 / 0", None, 1, "ZeroDivisionError"),
        ("count = str(line.count('Q'))", "text-not-number", 1, "is text"),
        ("count = 1 +", "syntax-error", 1, "can't read line 1"),
        ("count = len(line) * 7", None, 1, "`count` should be `0`, but your code gives `7`"),
        ("count = []\ncount.append(count)", None, 2, "should be `0`"),
        ("def f():\n  f()\nf()", None, 2, "keeps calling itself"),
        ("exit()", "no-result", None, "never sets"),
    ],
)
def test_each_mishap_has_its_own_explanation(source, mistake, line, words):
    verdict = check(COUNT, source)
    assert (verdict.status, verdict.mistake, verdict.line) == ("failed", mistake, line)
    assert words in verdict.message


def test_using_a_given_number_up_passes_with_a_remark():
    source = "board = []\nwhile rows > 0:\n  board.append(['*'] * cols)\n  rows -= 1"
    verdict = check(Catalog().find("make-board"), source)
    assert verdict.status == "passed" and "overwrites `rows`" in verdict.why


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def count(xs):\n  return sum(x == 'Q' for x in xs)\nline = 5", "Right!"),
        ("def count(xs):\n  print(xs.count('Q'))", "use `return`"),
        ("def count(xs):\n  return line.count('Q')", "Nothing is called `line`"),
        ("def tally(xs):\n  return 0", "`count(line)` should return"),
    ],
)
def test_a_function_can_be_asked_for(source, words):
    assert words in check(FUNCTION, source).message


def test_printed_answers_are_compared_line_by_line():
    exercise = Exercise("p", "P", cases=[{"n": 2}], result=PRINTED, solution="print(n, n)\nprint(1)")
    assert check(exercise, "print(n, '', n, '')\nprint(1)\nprint()").status == "passed"
    assert (
        "printed line 2 should be `1`, but yours is `3`" in check(exercise, "print(n, n)\nprint(3)").message
    )


def test_a_listed_wrong_answer_lends_its_words_to_any_that_behaves_like_it():
    wrong = Wrong("never-adds", "count = 1", "count += 1", why="Add to it.")
    exercise = FixTheBug("b", "B", cases=ROWS, result="count", solution=COUNTING, wrong=[wrong])
    assert check(exercise, "count = int('Q' in line)").why.startswith("Add to it.")
    untouched = check(exercise, exercise.stub)
    assert untouched.status == "not-attempted" and untouched.case.given == {"line": ["Q", "Q"]}


def test_the_self_test_notices_a_false_declaration():
    wrong = [Wrong("inverted", "count = 1", "count += 1"), Wrong(None, "absent", "absent too")]
    assert (
        len(selftest.faults(Exercise("b", "B", cases=ROWS, result="count", solution=COUNTING, wrong=wrong)))
        == 2
    )


def test_a_check_that_runs_out_of_time_is_not_a_pass(monkeypatch):
    monkeypatch.setattr(attempt, "SECONDS", -1)
    assert check(COUNT, COUNTING).mistake == "too-slow"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_the_command_checks_a_file_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "answer.py"
    path.write_bytes(f"# café\n{ONE_DIAGONAL}".replace("\n", "\r\n").encode(encoding))
    done = loopboard("check", "queen-safe", path, "--json")
    verdict = json.loads(done.stdout)
    assert (done.returncode, verdict["status"], verdict["mistake"], verdict["line"]) == (
        1,
        "failed",
        "missed-diagonal",
        10,
    )


def test_the_command_exits_0_on_a_pass_and_refuses_in_a_sentence(tmp_path):
    path = tmp_path / "answer.py"
    path.write_text(SAFE.solution, encoding="utf-8")
    assert loopboard("check", "queen-safe", path).returncode == 0
    assert "Did you mean queen-safe?" in loopboard("check", "queens-safe", path).stderr
    assert "Can't read" in loopboard("check", "queen-safe", tmp_path).stderr


def test_several_results_name_only_the_wrong_one_and_draw_the_board():
    exercise = Catalog().find("take-turn")
    verdict = check(exercise, exercise.solution.replace("placed -= 1", "pass"))
    assert verdict.headline.endswith("`placed` should be `0`, not `1`.")
    assert [picture.caption for picture in verdict.pictures] == ["board", "should be", "yours"]


def test_a_list_of_moves_is_not_taken_for_a_board():
    exercise = Catalog().find("list-moves")
    as_tuples = exercise.solution.replace("append([", "append((")
    assert check(exercise, as_tuples.removesuffix("])") + "))").status == "passed"
    verdict = check(exercise, exercise.solution.replace(", [0, 1]]", "]"))
    assert "your list is missing `[0, 0, 0, 1]`" in verdict.headline and verdict.mistake is None


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("toggle-square", 'line[col] = "*"', 'line[col] == "*"', "Line 2 has `==`"),
        ("rook-safe", '[i] == "Q" or', "[i] or", "line 3 is half a question"),
        ("corner-or-edge", "col == 0 or col == n - 1", "col == n - 1 or 0", "line 2 is half a question"),
        ("read-row", "    row = int(", "    int(", "Line 3 works out a value, and then throws it away"),
        ("find-queen", "line[c] ==", "c ==", "The loop on line 2 gives indexes"),
        ("on-board", "0 <= row < n and 0 <= col < n", "true", "capital letter"),
        ("random-start", "import random", "", "`import random`"),
        ("bishop-safe", "0 <= r < n and 0 <= c < n", "r < n and c < n", "below 0"),
        ("take-turn", "elif safe", "if safe", "branches of one decision"),
        ("is-won", "down == 0 or ", "", "should be `False`"),
        ("copy-board", "append(line.copy())", "append(line if backup else line.copy())", "shares its lists"),
    ],
)
def test_a_beginners_slip_is_explained(name, old, new, words):
    exercise = Catalog().find(name)
    verdict = check(exercise, exercise.solution.replace(old, new))
    assert verdict.status == "failed" and words in verdict.message


@pytest.mark.parametrize("result", ["fare", ("fare", "band")])
def test_a_whole_number_may_be_a_float_where_other_cases_give_floats(result):
    code = "fare = 0\nband = age // 10\nif age > 4:\n    fare = 1.5"
    fare = Exercise("fare", "Fare", cases=[{"age": 0}, {"age": 20}], result=result, solution=code)
    assert check(fare, code).status == check(fare, code.replace("= 0", "= 0.0")).status == "passed"
    assert check(fare, code.replace("//", "/")).status == ("passed" if result == "fare" else "failed")


def test_a_variable_that_was_just_set_isnt_said_to_hold_an_old_value():
    verdict = check(COUNT, COUNTING.replace("= 0", "= 0.0"))
    assert verdict.status == "failed" and verdict.mistake != "not-reset" and "afresh" not in verdict.message
