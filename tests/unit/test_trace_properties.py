"""The stepper's sentences and its table, against a separate run of generated programs."""

import ast
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from frames import on_show
from loopboard.running import record
from loopboard.running.player.parts import Parts
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.trace_table import row_so_far, trace_table
from witness import Witness

GIVEN = {"board": [[0, 1], [2, 0]], "flat": [2, 0, 1, 1], "seen": {1}, "notes": {}, "a": 1, "b": 0, "i": 1}
OPENING = """\
grown = []
fuel = iter([1] * 5)
def bump():
    global a
    a += 1
    return a % 2
def put(grid, b):
    grid[0][b % 2] += 1
    return b > 0
def swap(flat, board):
    if flat[0][0] < board[0]:
        flat[0][0], board[0] = board[0], flat[0][0]
def down(i):
    if i > 0 and down(i - 1) < i:
        return i
    return 0
def find(b):
    for i in range(3):
        if i == b:
            return i
    return -1
"""


def filled(templates, **holes):
    return st.builds(lambda template, **parts: template.format(**parts), st.sampled_from(templates), **holes)


name = st.sampled_from(["a", "b", "i"])
leaf = name | st.sampled_from(
    ["0", "-1", "bump()", "board[0][0]", "board[0][1]", "flat[-1]", "flat.pop()", "(b := b + 1)", "down(2)"]
)
number = st.recursive(
    leaf,
    lambda inner: filled(
        [
            *["({x} + {y})", "({x} == {y})", "({x} and {y})", "({x} or {y})", "({x} if {y} else a)"],
            *["put(board, {x})", "find({x})", "board[{x}][{y}]", "({x} in seen)", "(seen.add({x}) or 0)"],
            *["({x} + sum([v for v in flat if v > a]))", "(lambda: flat.reverse() or {x})()"],
        ],
        x=inner,
        y=inner,
    ),
    max_leaves=4,
).filter(lambda code: "lambda" not in code or ":=" not in code)
simple = filled(
    [
        *["{v} = {x}", "{v} += {x}", "{x}", "pass", "print({x})", "board[{x}][0] = {v}", "notes[{v}] = {x}"],
        *["put(board, {x})", "swap(board, flat)", "flat.append({x})", "grown.append([{x}])", "flat.sort()"],
        *["board.reverse()", "board = [board[0]] * 2", "seen.discard({x})", "del flat[0]"],
    ],
    v=name,
    x=number,
)


def compound(inner):
    block = st.lists(inner, min_size=1, max_size=3).map(lambda s: "\n".join(s).replace("\n", "\n    "))
    return filled(
        [
            "if {x}:\n    {p}",
            "if ({x} ==  # why\n        {v}):\n    {p}\nelif {x}:\n    {q}",
            "for {v} in range(2):\n    {p}",
            "for {v} in range(2):\n    for c in range(3):\n        if {x}:\n            break\n    {p}",
            "for {v} in flat[:2]:\n    if {x}:\n        continue\n    {p}\nelse:\n    {q}",
            "while {x} != {v} and next(fuel, 0):\n    {p}",
            "try:\n    {p}\nexcept IndexError:\n    {q}",
        ],
        v=name,
        x=number,
        p=block,
        q=block,
    )


programs = st.lists(st.recursive(simple, compound, max_leaves=5), min_size=1, max_size=4).map(
    lambda statements: OPENING + "\n".join(statements)
)


def side_by_side(source):
    """The trace, and each of its positions that the witness has a moment for."""
    trace, moments = record(source, GIVEN), Witness(source, GIVEN).moments
    kinds = ("statement", "if", "while", "for")
    positions = [i for i, step in enumerate(trace.steps, 1) if step.site and step.site.kind in kinds]
    assert [trace.steps[i - 1].line for i in positions] == [moment.node.lineno for moment in moments]
    return trace, list(zip(positions, moments, strict=True))


def assert_shows(text, value):
    if rows := re.fullmatch(r"a list of (\d+) rows?", text):
        assert len(value) == int(rows[1])
    elif "…" not in text:
        assert eval(text.strip("`")) == value


def assert_filled_as_used(shown, written, used):
    if isinstance(written, ast.Name):
        if not isinstance(shown, ast.Name):
            values = [value for place, value in used if place == ("Name", written.lineno, written.col_offset)]
            assert all(eval(value) == eval(ast.unparse(shown)) for value in values)
        return
    assert type(shown) is type(written)
    for pair in zip(ast.iter_child_nodes(shown), ast.iter_child_nodes(written), strict=True):
        assert_filled_as_used(*pair, used)


@settings(max_examples=80)
@given(programs)
def test_every_value_in_a_sentence_is_the_real_one(source):
    trace, pairs = side_by_side(source)
    sentences = trace.sentences()
    assert len(sentences) == len(trace.steps)
    for position, moment in pairs:
        sentence, variables = sentences[position - 1], dict(moment.variables)
        assert "#" not in sentence
        for code, text in re.findall(
            r"`([^`]+)` (?:is now|is|holds) (`[^`]+`|a list of \d+ rows?)", sentence
        ):
            if code != "fuel":
                assert_shows(text, eval(code, variables))
        if "changes nothing" in sentence:
            assert moment.variables == moment.before
        if isinstance(moment.node, ast.If | ast.While):
            shown, verb, result = re.match(r"`([^`]+)` (is|counts as) (True|False)", sentence).groups()
            assert result == str(moment.result if verb == "is" else bool(moment.result))
            assert_filled_as_used(ast.parse(f"({shown})", mode="eval").body, moment.node.test, moment.used)
            read = [value for place, value in moment.used if place[0] == "Subscript"]
            if "flat if" not in shown:
                assert set(re.findall(r"holds `([^`]+)`", sentence)) <= set(read)
        elif isinstance(moment.node, ast.Expr) and moment.variables["board"] != moment.before["board"]:
            assert "` is now" in sentence


@settings(max_examples=80)
@given(programs)
def test_the_table_holds_the_real_values_at_every_position(source):
    source = "for first in range(1):\n    pass\n" + source  # without a loop, rows are lines
    trace, pairs = side_by_side(source)
    (columns, rows), replay = trace_table(trace), Replay(trace)
    for position, moment in pairs:
        replay.seek(position)
        reached = [row_so_far(row, columns, replay) for row in rows if row.first <= replay.position]
        assert "".join(row.printed for row in reached) == moment.output
        if not reached:
            continue
        row = reached[-1]
        for column in row.values.keys() & moment.variables.keys():
            assert_shows(row.values[column], moment.variables[column])
        assert "grown" not in columns or "grown" in row.values or "grown" not in moment.variables
        # A call in a loop's head counts as part of the pass that it leads to.
        if len(replay.step.scopes) == 1 and row.last >= position:
            assert tuple(map(int, re.findall(r"\d+", row.label))) == moment.passes


@settings(max_examples=25)
@given(programs)
def test_the_changes_add_up_to_the_frame_that_is_worked_out_afresh(source):
    trace = record(source, GIVEN, max_steps=80)
    frame, afresh = {}, Parts(trace)
    for position, changes in enumerate(Parts(trace).part("0")):
        frame |= changes
        assert on_show(frame) == on_show(afresh.frames.of(range(position, position + 1))[0])
