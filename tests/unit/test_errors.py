"""What is said about an error: the right sentence, none where nothing is proved, and the same everywhere."""

import json
import re
import sys
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import sample
from loopboard import wording
from loopboard.checking.judge import check
from loopboard.course.catalog import assignments
from loopboard.games.registry import mark
from loopboard.marking import feedback
from loopboard.running import record
from loopboard.running.errors import crashes, syntax
from loopboard.running.runner import Program
from loopboard.running.trace import Problem
from programs import GIVEN, programs

CRASHES, SYNTAX = (tomllib.loads(sample(f"errors/{name}.toml"))["case"] for name in ("crashes", "syntax"))


def problem_of(source, typed="4"):
    return Program(source).run({}, lambda _output: typed, budget=5000).error


def advice_for(source, typed="4"):
    return wording.words_of(problem_of(source, typed).advice)


@pytest.fixture
def faults_show(monkeypatch):
    """Takes away the net under the explainers."""
    monkeypatch.setattr(crashes, "explain", lambda *where: crashes._explain(*(*where, None)[:4]))
    monkeypatch.setattr(syntax, "explain", syntax._explain)


@pytest.fixture
def cell(shell, capsys):
    def run(source):
        capsys.readouterr()
        shell.run_cell(source, store_history=True)
        return re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)

    return run


@pytest.mark.parametrize("case", CRASHES + SYNTAX, ids=lambda case: case["code"])
def test_each_error_gets_its_sentence_checked_traced_and_sent_as_json(case, faults_show):
    guarded, traced = problem_of(case["code"]), record(case["code"], typed=["4"]).error
    sent = Problem(guarded.kind, guarded.line, guarded.cause, json.loads(json.dumps(guarded.facts)))
    assert [str(problem.advice) for problem in (guarded, traced, sent)] == [case["says"]] * 3
    assert guarded.reason.endswith(f" {case['says']}")
    assert guarded.facts["text_for_number"] is case.get("text_for_number", False)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_plain_cells_get_the_same_sentences(cell, shell):
    # A plain cell doesn't keep what was typed, and IPython forgives a first line that is pushed in.
    cases = [case for case in CRASHES + SYNTAX if "input" not in case["code"] and case["code"][0] != " "]
    cases = [case for case in cases if "limit on calls" not in case["says"]]  # IPython takes seconds on each
    before, wrong = set(shell.user_ns), []
    for case in cases:
        if f"➜ {case['says']}" not in (shown := cell(case["code"])):
            wrong.append((case["code"], shown))
        for name in set(shell.user_ns) - before:
            del shell.user_ns[name]
    assert not wrong, wrong


def test_every_sentence_is_tried():
    tried = {problem_of(case["code"]).facts["advice"] for case in CRASHES + SYNTAX}
    keys = {key.removeprefix("advice.") for key in wording.sentences() if key.startswith("advice.")}
    with_their_own_tests = {"elsewhere", "hidden-error", "magic-out-of-place", "newer-python"}
    assert keys - tried == with_their_own_tests


def test_a_magic_that_was_pasted_into_a_file_is_named():
    assert "very first line of a notebook cell" in str(problem_of("size = 3\n%%check flip-light").reason)


@pytest.mark.parametrize(
    ("name", "typed", "says"),
    [
        (
            "bare_except_needs_input",
            "4",
            "The `except` on line 5 hides the same NameError from line 4 on every",
        ),
        ("else_with_test", "", "`else` takes no test. To test something here, use `elif`."),
        ("empty_text_index", "", "`answer` is empty text, so there is nothing at `[0]`."),
        ("missing_comma_advice", "", "A comma is missing between two rows, at the end of line 2."),
        (
            "no_advice_common_errors",
            "",
            "line 2 would set it, but it ran zero times, because `line` is empty.",
        ),
        ("not_iterable_advice", "", "To add one item, use `columns.append(c)`."),
        ("shadowed_builtin_advice", "", "A variable has taken the name `list`, on line 1"),
    ],
)
def test_the_samples_that_were_misread(name, typed, says):
    never = json.loads(sample("misread/expected.json"))[f"{name}.py"]["never"]
    reason = record(sample(f"misread/{name}.py"), typed=[typed], budget=2000).error.reason
    assert says in reason and not (never and re.search(never, reason))


@pytest.mark.parametrize(
    ("source", "never"),
    [
        ("row = [1]\nrow[0, 1]", "two pairs|comma"),
        ("board = [[1]]\nat = 0, 0\nboard[at]", "two pairs"),
        ("i = 5\nrows = [[1, 2][i]]", "comma"),
        ("n = 2.5\nfor i in n:\n  pass", "range"),
        ("row = 'ab'\nrow('a')", "square"),
        ("x = 1\nprint(y)", "there is"),
        ("count = 1\nconut()", "there is"),
        ("time + 1", "import"),
        ("string.split()", "import"),
        ("n = 1\nn == limit", "quotes"),
        ("total == 0", "one `=`"),
        ("n = 'four'\nn - 1", r"int\("),
        ("row = [1]\nrow = row + 2", "append"),
        ("n = 1.0\n[1, 2][n]", "//"),
        ("row = [1]\nfor i in range(len(row) + 1):\n  row[i]", "shorter"),
        ("row = [1]\nfor i in range(len(row)):\n  i += 1\n  row[i]", "shorter"),
        ("b, r = [[1, 2], [1]], 0\nfor c in range(len(b[r])):\n  r = c\n  b[r][c]", "shorter"),
        ("row = [1]\nrow[5] = 0", "append"),
        ("row = [0]\nfor i in row:\n  i = 7\n  row[i]", "items of"),
        ("for c in [1]:\n  if c > 1:\n    n = 1\nn", "zero times"),
        ("for c in [1]:\n  continue\n  n = 1\nn", "zero times"),
        ("row = [1]\nfor c in row:\n  if c > 1:\n    n = 1\nrow.pop()\nn", "zero times|empty"),
        ("row = [1]\nfor c in row:\n  if c > 1:\n    n = 1\nrow = []\nn", "zero times|empty"),
        ("if True:\n  if False:\n    n = 1\nn", "True"),
        ("def f():\n  n = 1\nif False:\n  n = 2\nn", "belongs"),
        ("n = 1\ndef f():\n  if False:\n    n = 2\n  return n\nf()", "pass it in"),
        ("def f():\n  return None\nrow = []\nif False:\n  row = row.append(1)\nrow = f()\nrow[0]", "append"),
        ("def f():\n  pass\nn = None\nif False:\n  n = f()\nn + 1", "return"),
        ("def f(n):\n  if n:\n    return 1\nx = f(0)\nx + 1", "has no `return`"),
        ("def f(n):\n  if n < 0:\n    return 0\n  return f(n + 1)\nf(0)", "no test|every time"),
        ("def f(n):\n  n += 1\n  return f(0)\nf(0)", "`n`"),
        ("row = ['a', None]\nrow[0] - row.pop(0)", "None"),
        ("n = 'a'\ndef f():\n  global n\n  n = None\n  return 1\nn - f()", "None"),
        ("c = None\n[c + 1 for c in ['a']]", "None"),
        ("print(f(a=1) 2)", "=="),
        ("if n:\n  pass\nelse print(n)", "elif"),
        ("n = 1 +\nprint('a'", "line 1"),
    ],
)
def test_a_near_miss_does_not_get_the_advice(source, never, faults_show):
    assert not re.search(never, advice_for(source))


@pytest.mark.parametrize(
    "source",
    [
        "raise TypeError(\"'int' object is not iterable\")",
        "raise IndexError('list index out of range')",
        "raise RecursionError",
        "eval('nothing')",
        "n = 1\ndel n\nn",
        "'%d' % 'a'",
        "0 ** -1",
        "[[1]] < [['a']]",
        "n = 'a'\ntry:\n  n + 1\nfinally:\n  n = None",
        "def f(a, b):\n  pass\nf(*[1])",
        "class Row:\n  size = 1\nsize",
        "n = 1 +",
        "if n > 1 print(n)",
        "n = 1 2",
        "@f\nn = In",
    ],
)
def test_where_nothing_is_proved_there_is_no_advice(source, faults_show):
    problem = problem_of(source)
    assert (problem.advice, problem.facts["text_for_number"]) == (None, False)
    assert problem.reason == problem.reason.strip()


@pytest.mark.parametrize(
    "line",
    ["thing[0] + None", "thing.size + None", "len(thing) + None", "[thing] + 1", "{1: 2}[thing]", "f() + 'a'"]
    + ["[thing].index(3)", "sum([thing])", "next(items) + 'a'", "row.pop() + 'a'", "input() + 1", "thing()"],
)
def test_explaining_runs_nothing_and_changes_nothing(line, monkeypatch):
    source = """
log, row, items = [], [1, 2], iter([1, 2])
def f(*_):
    log.append(1)
    return 1
class Thing:
    __getitem__ = __len__ = __hash__ = f
    size = __class__ = property(f)
    def __eq__(self, other):
        return not f()
    def __repr__(self):
        return str(f())
thing = Thing()
"""

    def afterwards():
        trace = Program(source + line).run({}, lambda _output: "4")
        return trace.variables["log"], trace.variables["row"], list(trace.variables["items"]), trace.typed

    explained = afterwards()
    monkeypatch.setattr(crashes, "explain", lambda *_: None)
    assert explained == afterwards()


def test_a_fault_in_an_explainer_leaves_pythons_words(monkeypatch):
    monkeypatch.setattr(crashes, "Failure", None)
    monkeypatch.setattr(syntax, "statements_in", None)
    assert problem_of("1 / 0").reason == "ZeroDivisionError on line 1: division by zero."
    assert problem_of("if n").advice is None


@settings(max_examples=200)
@given(programs, st.integers(0, 10_000), st.sampled_from(["", " ", "(", "]", '"', ":", "=", "\t", "x", "0"]))
def test_any_slip_in_any_program_can_be_worded(source, at, typed):
    at %= len(source) + 1
    problem = record(source[:at] + typed + source[at + 1 :], GIVEN, ["1", "x"], budget=2000).error
    assert not problem or (problem.message and json.dumps(problem.facts))


def test_the_facts_that_the_checker_uses():
    assert problem_of("print(total)").facts["advice"] == "unknown-name"
    assert problem_of("'ab'[0] = 'c'").facts["advice"] == "text-changed"
    assert problem_of("def f():\n  n += 1\nf()").facts["name"] == problem_of("n").facts["name"] == "n"
    assert record("row = [1]\nrow[1]").error.facts["text_for_number"] is False


def test_a_call_from_outside_may_have_no_line():
    namespace = {}
    problem = Program("def f():\n  pass").run(namespace, then=lambda callee: callee(namespace["f"])(1)).error
    assert (problem.line, problem.advice, problem.facts["text_for_number"]) == (None, None, False)


def test_an_error_in_a_function_from_another_cell_says_so():
    namespace = {}
    Program("def first(row):\n  return row[0]").run(namespace)
    advice = Program("first([])").run(namespace).error.advice
    assert str(advice).startswith("In `first`, which is defined outside this code: `row` is empty")


def test_a_comprehensions_variable_is_told_only_where_python_keeps_it():
    advice = advice_for("row = [1, 2]\n[row[0] for row in [[]]]")
    assert advice == ("" if sys.version_info >= (3, 12) else "`row` is empty, so there is nothing at `[0]`.")


def test_a_recorded_miss_adds_only_what_it_has_not_said():
    shrinking = record("row = [1, 1]\nfor i in range(len(row)):\n  row.pop()\n  row[i]").error.reason
    assert "doesn't exist" in shrinking and "got shorter" in shrinking
    assert record("row = [1]\nrow[1]").error.reason.endswith("so there is no position 1.")


@pytest.mark.parametrize("source", ["input('Row', 1)", "import time\ntime.sleep()", "[1].index(value=1)"])
def test_our_stand_ins_are_never_named(source, cell):
    for words in (record(source).error.reason, cell(source)):
        assert "TypeError" in words and not re.search("Terminal|PlainCells|Watcher|_skip", words)


ASKING = "while True:\n  try:\n    {}\n    break\n  {}\n    print('Again')"


@pytest.mark.parametrize(
    ("attempt", "handler", "kind", "says"),
    [
        ("Int(input())", "except:", "endless", "hides the same NameError from line 3 on every pass. Nothing"),
        ("input() > 3", "except:", "out-of-input", "hides the same TypeError from line 3 on every pass."),
        ("[][0]", "except IndexError:", "endless", "hides the same IndexError"),
        ("input().splt()", "except Exception as e:", "out-of-input", "catches the same AttributeError"),
    ],
)
def test_an_except_that_swallows_one_error_on_every_pass_is_named(attempt, handler, kind, says):
    problem = record(ASKING.format(attempt, handler), typed=["1", "2"], budget=2000).error
    assert problem.kind == kind and says in problem.reason and problem.facts["hidden"] in says


def test_an_error_that_is_swallowed_from_some_pass_on():
    source = "row, i = [1, 2], 0\nwhile True:\n  try:\n    row[i]\n    i += 1\n  except:\n    pass"
    assert "on every pass from pass 3 on" in problem_of(source).reason


@pytest.mark.parametrize(
    "source",
    [
        ASKING.format("int(input())", "except:"),
        ASKING.format("input().split()[1]", "except:"),
        "text = input()\n" + ASKING.format("int(text)", "except:"),
        "n = 0\nwhile True:\n  n += 1\n  try:\n    1 / (n % 2)\n  except:\n    pass",
        "n = 0\nwhile True:\n  n += 1\n  try:\n    [][0] if n % 2 else 1 / 0\n  except:\n    pass",
        "n = 0\nwhile n < 2:\n  n += 1\n  try:\n    oops\n  except:\n    pass\nwhile True:\n  input()",
        "for k in 0, 1:\n  n = 0\n  while k or n < 40:\n    n += 1\n    try: 1 / k\n    except: pass",
    ],
)
def test_an_except_that_does_its_job_is_not_blamed(source):
    problem = record(source, typed=["a", "b"], budget=2000).error
    assert problem.kind in ("endless", "out-of-input") and "hidden" not in problem.facts


def test_the_sentence_reaches_a_check(course):
    verdict = check(course.exercise("read-size"), sample("misread/bare_except_needs_input.py"))
    assert "hides the same NameError" in str(verdict)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("n = 4\nif n = 4:\n    pass", "use `==`"),
        ("n = input('Size? ')\nboard = [['*'] * n]\nprint(board)\ninput('Row? ')", "Use `int(n)`"),
    ],
)
def test_the_sentence_reaches_the_marks(source, says):
    rubric = assignments()["angry-queens"].rubric
    assessment = mark(rubric, source)
    assert says in f"{assessment.reason} {feedback.details_text(rubric, assessment)}"
