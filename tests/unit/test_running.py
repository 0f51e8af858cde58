import builtins
import contextlib
import copy
import io
import itertools
import sys
from unittest import mock

import pytest
from hypothesis import given, settings

from loopboard.running import record
from loopboard.running.recording import narration
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.trace_table import trace_table
from loopboard.running.recording.visits import visits_by_grid
from loopboard.running.runner import Program
from programs import GIVEN, programs

BOARD = [["*", "Q", "*"], ["*", "*", "*"]]
EVERY_CELL = [(r, c) for r in range(2) for c in range(3)]


def run(source, **options):
    return record(source, given={"board": BOARD}, **options)


def cells(trace, kind="reads"):
    return [(access.row, access.col) for step in trace.steps for access in getattr(step, kind)]


def told(trace):
    replay, sentences = Replay(trace), []
    for position in range(1, len(trace.steps) + 1):
        replay.seek(position)
        sentences += [narration.sentence(replay), *narration.notes(replay)]
    return sentences


def plain_values(variables):
    return {name: value for name, value in variables.items() if isinstance(value, int | list)}


def typist():
    lines = itertools.cycle(["1", "x", "0"])
    return lambda _output: next(lines)


@settings(max_examples=300)
@given(programs)
def test_code_does_the_same_traced_guarded_and_plain(source):
    expected, printed, raised = {"__name__": "__main__", **copy.deepcopy(GIVEN)}, io.StringIO(), ""
    answer = typist()
    with (
        contextlib.redirect_stdout(printed),
        mock.patch.object(builtins, "input", lambda prompt: answer(printed.write(prompt))),
    ):
        try:
            exec(source, expected)
        except Exception as error:
            raised = type(error).__name__
    traced = record(source, GIVEN, answer=typist())
    guarded = Program(source).run({"__name__": "__main__", **copy.deepcopy(GIVEN)}, typist())
    for trace in (traced, guarded):
        assert trace.output == printed.getvalue()
        assert (trace.error.exception if trace.error else "") == raised
        assert trace.variables.keys() == expected.keys()
        assert plain_values(trace.variables) == plain_values(expected)
        shared = [[row is v["flat"] for row in v["board"]] for v in (trace.variables, expected)]
        assert shared[0] == shared[1]

    replay = Replay(traced)
    before = copy.deepcopy((replay.visible(), {key: v for key, v in replay.lists.items() if v}))
    assert all(told(traced)) and trace_table(traced)
    replay.seek(len(traced.steps))
    assert replay.text(replay.scopes()[0][1]["flat"]) == repr(expected["flat"])
    replay.seek(0)
    assert (replay.visible(), {key: v for key, v in replay.lists.items() if v}) == before


@pytest.mark.parametrize(
    "source",
    [
        "for r in range(2):\n  for c in range(3):\n    x = board[r][c]",
        "for row in board:\n  for cell in row:\n    pass",
        "for r, row in enumerate(board):\n  for c, cell in enumerate(row):\n    pass",
        "for r in range(2):\n  line = board[r]\n  for c in range(3):\n    line[c]",
        "for r in range(2):\n  'x' in board[r]",
        "for row in board:\n  row.count('Q')",
        "for row in board:\n  print(' '.join(row))",
        "for row in board:\n  print(*row)",
        "flat = [cell for row in board for cell in row]",
        "def look(b, k):\n  if k < 6:\n    b[k // 3][k % 3]\n    look(b, k + 1)\nlook(board, 0)",
    ],
)
def test_each_way_of_reading_a_board_is_followed(source):
    assert cells(run(source)) == EVERY_CELL


def test_in_stops_at_what_it_finds():
    assert cells(run("'Q' in board[0]")) == [(0, 0), (0, 1)]


def test_writes_are_followed_and_the_given_board_is_left_alone():
    trace = run("board[0][0] += '!'\nboard[0][1], board[1][2] = board[1][2], board[0][1]")
    assert cells(trace, "writes") == [(0, 0), (0, 1), (1, 2)]
    assert trace.variables["board"] == [["*!", "*", "*"], ["*", "*", "Q"]]
    assert BOARD[0][0] == "*"


def test_a_ragged_board_built_by_append_and_a_flat_list():
    source = "g = []\nfor r in range(2):\n  g.append([])\n  for c in range(r + 1):\n    g[r].append(c)"
    assert cells(record(source), "writes") == [(0, 0), (1, 0), (1, 1)]
    assert cells(record("row = [5, 6]\nrow[1]")) == [(None, 1)]


def test_a_negative_index_keeps_both_what_was_written_and_where_it_went():
    trace = run("board[-1][-3]")
    (access,) = trace.steps[0].reads
    assert (access.grid, access.row, access.col, access.index) == ("board", 1, 0, (-1, -3))
    assert "`board[-1][-3]` is `board[1][0]`" in told(trace)[-1]


def test_shared_rows_are_told_apart_and_named():
    trace = record("board = [['*'] * 2] * 3\nboard[2][1] = 'Q'")
    assert cells(trace, "writes") == [(2, 1)]
    assert "Rows 0, 1 and 2 of `board` are one shared list" in told(trace)[-1]


@pytest.mark.parametrize(
    ("index", "reason"),
    [("[2][1]", "`board` has rows 0 to 1, so there is no row 2"), ("[1][3]", "row 1 has columns 0 to 2")],
)
def test_an_index_error_is_put_in_the_boards_terms(index, reason):
    trace = run(f"board[0][0]\nboard{index}")
    assert (trace.error.line, cells(trace)) == (2, [(0, 0)])
    assert f"`board{index}` is off the board: {reason}" in trace.error.message


def test_sentences_fill_the_values_in():
    source = 'for r in range(1):\n  for c in range(2):\n    if board[r][c] == "Q":\n      n = c + 1'
    assert told(run(source)) == [
        "Pass 1 of the outer loop: `r` is `0`.",
        "Pass 1 of the inner loop: `c` is `0`.",
        '`board[0][0] == "Q"` is False, so the `if` is skipped (`board[0][0]` holds `"*"`).',
        "Pass 2 of the inner loop: `c` is `1`.",
        '`board[0][1] == "Q"` is True, so the `if` block runs (`board[0][1]` holds `"Q"`).',
        "`n` is now `2`.",
        "No values are left, so the inner loop is finished.",
        "No values are left, so the outer loop is finished.",
    ]


def test_the_trace_table_has_a_row_for_each_pass():
    columns, rows = trace_table(record("t = 0\nfor r in range(2):\n  for c in range(2):\n    t += r + c"))
    assert columns == ["t", "r", "c"]
    assert [(row.label, row.values["t"]) for row in rows] == [
        *[("before", "0"), ("1.1", "0"), ("1.2", "1"), ("2.1", "2"), ("2.2", "4")]
    ]


@pytest.mark.parametrize(
    ("source", "line", "reason"),
    [
        ("c = 0\nwhile c < 3:\n  board[0][c]", 2, "`c` is still `0`"),
        ("c = 0\nwhile c < 3:\n  for r in range(9):\n    pass", 2, "`c` is still `0`"),
        ("c = 0\nwhile c < 3:\n  c -= 1", 2, "`c` keeps changing"),
        ("while True:\n  try:\n    while True:\n      pass\n  except:\n    pass", 3, "no `break`"),
        ("while True:\n  try:\n    1 / 0\n  finally:\n    continue", 1, "no `break`"),
        ("import time\nwhile True:\n  time.sleep(9)", 2, "no `break`"),
        ("xs = [1]\nfor x in xs:\n  xs.append(x)", 2, "goes on too long"),
        ("import itertools\nsum(x for x in itertools.count())", 2, "goes on too long"),
    ],
)
def test_an_endless_loop_is_stopped_and_named(source, line, reason):
    error = run(source, budget=20_000, max_steps=200).error
    assert (error.kind, error.line) == ("endless", line)
    assert reason in error.message


def test_a_function_from_an_earlier_cell_is_under_the_budget_and_is_put_back():
    namespace = {}
    Program("def spin():\n  while True:\n    pass").run(namespace)
    code = namespace["spin"].__code__
    assert Program("spin()").run(namespace, budget=1000).error.kind == "endless"
    assert namespace["spin"].__code__ is code


def test_endless_printing_and_recursion_are_cut():
    trace = record("while True:\n  print('x' * 99)", budget=5000)
    assert (len(trace.output), trace.output_cut) == (100_000, True)
    assert "keeps calling itself" in record("def f():\n  f()\nf()").error.message


def test_a_long_loop_finishes_though_not_all_of_it_is_recorded():
    trace = record("t = 0\nfor i in range(300_000):\n  t += 1", max_steps=100)
    assert (trace.error, trace.variables["t"], trace.steps_cut, len(trace.steps)) == (
        None,
        300_000,
        True,
        101,
    )


def test_typed_lines_are_read_in_order_and_running_out_is_reported():
    source = "while True:\n  try:\n    print(input('? '))\n  except:\n    pass"
    trace = record(source, typed=["4", "0 2"])
    assert trace.output == "? 4\n? 0 2\n? "
    assert (trace.error.kind, trace.error.line) == ("out-of-input", 3)
    assert "the 2 typed lines ran out" in trace.error.message


def test_the_answerer_sees_the_output_so_far_and_recording_is_optional():
    source = "import sys\nprint('a')\nx = input('b')\nprint('c')\ny = sys.stdin.readline()"
    real = sys.stdout, builtins.input
    trace = Program(source).run({}, lambda output: output[-2:])
    assert (trace.variables["x"], trace.variables["y"], trace.steps) == ("\nb", "c\n\n", [])
    assert (sys.stdout, builtins.input) == real


@pytest.mark.parametrize("source", ["x = 1\nif x = 1:\n  pass", "if True:\npass", "x = 1\nbreak"])
def test_a_syntax_error_points_at_the_learners_line(source):
    error = record(source).error
    assert (error.kind, error.line) == ("syntax", 2)


def test_exit_ends_the_code_quietly():
    trace = record("print(1)\nexit()\nprint(2)")
    assert (trace.output, trace.error) == ("1\n", None)


def test_a_slow_typist_is_not_an_endless_loop_where_the_processor_clock_never_stops(monkeypatch):
    clock, lines = [0.0], iter("abcdq")
    for name in ("perf_counter", "process_time"):
        monkeypatch.setattr(f"loopboard.running.guard.{name}", lambda: clock[0])

    def after_a_minute(_output):
        clock[0] += 60
        return next(lines)

    trace = Program("while input() != 'q':\n    pass").run({}, after_a_minute)
    assert trace.error is None and len(trace.typed) == 5


@pytest.mark.parametrize("line", ["x = x ** x", "x **= x", "x = pow(x, x)", "x = pow(exp=x, base=-x)"])
def test_a_huge_power_is_refused(line):
    error = record(f"x = 9 ** 9\n{line}").error
    assert (error.exception, error.line) == ("OverflowError", 2)


def test_other_powers_are_worked_out():
    source = "x = 3\nx **= 2\nrow = [2.0]\nrow[0] **= 3\ny = [x, row, pow(2, 5), pow(9, 9 ** 9, 10)]"
    assert record(source).variables["y"] == [9, [8.0], 32, 9]
    assert record("pow(2)").error.exception == "TypeError"
    assert record("x = [2 ** 10, 2 ** -1, (-1) ** 10 ** 9, 4 ** 0.5]").variables["x"] == [1024, 0.5, 1, 2.0]


def test_a_cell_that_is_read_before_a_call_is_visited_before_it():
    source = "def f(a, i):\n    if i == 3:\n        return 0\n    return a[i] + f(a, i + 1)\nf(line, 0)"
    (visits,) = visits_by_grid(record(source, {"line": [5, 6, 7]})).values()
    assert [visit.access.col for visit in visits] == [0, 1, 2]
