"""What the stepper says, word for word, where it is easy to say something false."""

import json
import re

import pytest

from helpers import sample
from loopboard.running import record
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.trace_table import row_so_far, trace_table
from loopboard.running.runner import Program

BUMP = "n = 0\ndef bump():\n  global n\n  n += 1\n  return True\n"


def told(source, **options):
    return record(source, {"board": [[1, 2], [3, 4]]}, **options).sentences()


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("changes_nothing_after_call", '`place(board, 0, 1)` has run; `board[0][1]` is now `"Q"`.'),
        ("changes_nothing_dict_or_object", '`board[(3, 3)]` is set to `"Q"`.'),
        ("comment_inside_test", "`1 == 0 or 2 == 2` is True, so the `if` block runs."),
        (
            "only_a_break",
            "Pass 1 of the loop begins; its test is always true, so it needs a way out, "
            "such as the `return` on line 5.",
        ),
        ("test_shows_later_values", "`0 == 0 and place()` counts as True, so the `if` block runs."),
    ],
)
def test_code_that_is_easily_misread(name, sentence):
    expected = json.loads(sample("misread/expected.json"))[f"{name}.py"]
    sentences = record(sample(f"misread/{name}.py"), typed=expected["run"].split()[1:]).sentences()
    assert sentence in sentences
    assert not re.search(expected["never"], "\n".join(sentences))


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("pass", "This line changes nothing."),
        ("class A: pass\na = A()\na.x = 1", "`a.x` is set to `1`."),
        ("s = set(range(20))\ns.add(99)", "`s.add(99)` has run."),
        ("s = {1}\ns.add(2)", "`s` is now `{1, 2}`."),
        ("import random\nrandom.seed(1)", "`random.seed(1)` has run."),
        ("x = 1\ndel x", "`x` is deleted."),
        ("board[1].append(5)", "`board[1]` is now `[3, 4, 5]`."),
        ("board[1].pop()", "`board[1]` is now `[3]`."),
        (BUMP + "bump()", "`bump()` gives `True`; `n` is now `1`."),
        ("def f():\n  board[0][0] = 9\n  board[0][0] = 1\nf()", "`f()` has run."),
        ("import math as m", "`m` can now be used."),
        ("print()", "This prints an empty line."),
        ("print(1, end='')\nprint()", "This ends the printed line."),
        ("max(1,  # one\n    2)", "`max(1, 2)` gives `2`."),
    ],
)
def test_what_a_statement_did(source, sentence):
    assert told(source)[-1] == sentence


@pytest.mark.parametrize(
    ("source", "start"),
    [
        (BUMP + "if bump() and n == 1: pass", "`bump() and n == 1` counts as True"),
        (BUMP + "while n < 1 and bump(): pass", "`0 < 1 and bump()` counts as True"),
        (BUMP + "if bump(): pass", "`bump()` is True"),
        ("n = 0\nif n < 1 and (n := n + 5) > 2: pass", "`n < 1 and (n := n + 5) > 2` is True"),
        ("s = {1}\nif s.pop() == 1: pass", "`s.pop() == 1` is True"),
        (
            "def f(n):\n  if n > 0 and f(n - 1) == 0: pass\n  return 0\nf(1)",
            "`1 > 0 and f(1 - 1) == 0` is True",
        ),
        ("r = 7\n[[c for c in [1] if c == r] for r in [1]]", "`c` is `1`, so `1 == 1` is `True`"),
        ("n = 3\nif n: pass", "`n` counts as True"),
        ("x = '#'\nif (x == '#' or  # wall\n  x == 1): pass", '`"#" == \'#\' or "#" == 1` is True'),
        ("if 1 < 2 and \\\n  2 < 3: pass", "`1 < 2 and 2 < 3` is True"),
        ("elif_ = 0\nif 1 > 2: pass\nelse: elif_ = 1", "`1 > 2` is False, so the `else` block runs"),
    ],
)
def test_a_test_is_shown_with_the_values_that_it_used(source, start):
    assert any(sentence.startswith(start) for sentence in told(source))


@pytest.mark.parametrize(
    "source",
    [
        "def f():\n  board[0][0] = 2\n  return 1\nif board[0][0] == f(): pass",
        "if board[0][-1] == board[0].pop(): pass",
        "if board[0][0] == 1 and not board.reverse(): pass",
    ],
)
def test_a_cell_that_changed_during_the_test_is_not_quoted(source):
    assert "holds" not in told(source)[-2]


def test_a_cell_has_the_name_that_the_function_knows_it_by():
    source = "other = [[9]]\ndef f(board, mine):\n  mine[0][0] = 5\nf(other, board)"
    assert "`mine[0][0]` is now `5`." in told(source)


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("break", "such as the `break` on line 2."),
        ("for i in [1]: break\n  exit()", "such as the `exit()` on line 3."),
        ("raise ValueError", "such as the `raise` on line 2."),
        ("1 / 0", "its test is always true."),
    ],
)
def test_the_way_out_of_while_true(body, ending):
    assert told(f"while True:\n  {body}")[0].endswith(ending)


def test_a_generator_keeps_count_of_its_passes():
    assert "Pass 2 of the loop: `k` is `1`." in told("def g():\n  for k in range(2):\n    yield k\nlist(g())")


def test_there_is_a_sentence_for_each_step():
    trace = record("x = 1\n1 / 0")
    assert trace.sentences() == ["`x` is now `1`.", trace.error.message]
    assert record("if").sentences() == Program("x = 1").run({}).sentences() == []


def table_at(source, position):
    trace = record(source, {"line": list("**Q*")})
    replay = Replay(trace)
    replay.seek(position)
    columns, rows = trace_table(trace)
    return [row_so_far(row, columns, replay) for row in rows if row.first <= replay.position]


def test_the_pass_in_progress_shows_nothing_before_it_happens():
    source = "for c in range(4):\n  if line[c] == 'Q':\n    found = True\n  else:\n    found = False"
    rows = [table_at(source, position)[-1] for position in (10, 11, 12)]
    assert [(row.label, row.values["found"], row.cells) for row in rows] == [
        *[("4", "True", []), ("4", "True", ["line[3]"]), ("4", "False", ["line[3]"])]
    ]


def test_lines_after_a_break_belong_to_the_outer_pass():
    rows = table_at("for r in range(2):\n  for c in range(2):\n    break\n  print(r)\nprint('end')", 99)
    assert [(row.label, row.printed) for row in rows] == [
        *[("1.1", ""), ("rest of 1", "0\n"), ("2.1", ""), ("rest of 2", "1\n"), ("after", "end\n")]
    ]


def test_a_board_built_by_append_grows_in_the_table():
    rows = table_at("board = []\nfor r in range(2):\n  board.append([r for _ in range(2)])", 99)
    assert [row.values["board"] for row in rows] == ["[]", "[[0, 0]]", "[[0, 0], [1, 1]]"]
