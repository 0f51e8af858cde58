"""Cells with no magic: what is stopped, what is left alone, and what is said."""

import ast
import builtins
import contextlib
import io
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from loopboard.widgets import QueensGame
from loopboard.widgets.notebook import output_limit, plain_cells

from helpers import click, loopboard
from loopboard.checking.judge import check
from loopboard.running import record
from loopboard.running.plain_cells import watch
from loopboard.running.plain_cells.hooks import copy_of
from loopboard.running.plain_cells.proof import StuckProof
from loopboard.running.plain_cells.watch import Stopped


@pytest.fixture
def run(shell, capsys, monkeypatch):
    """Gives what a cell showed. It needn't run long before a proof is tried."""
    monkeypatch.setattr(watch, "PROVE_AFTER", 0.01)

    def run_cell(source):
        capsys.readouterr()
        run_cell.error = shell.run_cell(source, store_history=True).error_in_exec
        return capsys.readouterr().out

    return run_cell


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ('c = 1\nwhile c < 4:\n    print("at column", c)', "line 2 didn't stop: `c` is still `1`"),
        ("c = 1\nsquares = 0\nwhile c < 4:\n    squares += 1", "line 3 didn't stop: `c` is still `1`"),
        (
            "c = 0\nb = [[1]]\nt = []\nwhile c < 4:\n    for r in range(1):\n        t.append(b[r][c])",
            "line 4",
        ),
        ("c = 0\nwhile c != 5:\n    c = 1 - c", "`c` keeps changing"),
        ("while True:\n    pass", "no `break`"),
        ("def f(n):\n    while n:\n        pass\nf(1)", "line 2 of the cell that defines `f`"),
        ("try:\n    while True:\n        pass\nexcept:\n    pass", "no `break`"),
        ("for i in range(9):\n    try:\n        while 1: pass\n    finally:\n        continue", "no `break`"),
    ],
)
def test_a_loop_that_is_provably_stuck_is_stopped_and_named(run, source, words):
    shown = run(source)
    assert isinstance(run.error, Stopped) and words in shown and "could never end" in shown
    assert "Traceback" not in shown


@pytest.mark.parametrize(
    "source",
    [
        "i = 0\nwhile i < 400_000:\n    i += 1",
        "i = 0\nwhile True:\n    i += 1\n    if i == 400_000:\n        break",
        "i = 0\ngo = True\nwhile go:\n    i += 1\n    if i == 400_000:\n        go = False",
        "xs = [0] * 400_000\ntry:\n    while True:\n        xs.pop()\nexcept IndexError:\n    pass",
        "xs = []\nys = xs\ni = 0\nwhile not xs:\n    i += 1\n    if i == 400_000:\n        ys.append(1)",
        "import time\nend = time.time() + 0.1\nwhile time.time() < end:\n    pass",
        "go = [1]\nimport threading\nthreading.Timer(0.1, go.clear).start()\nwhile go:\n    pass",
        "def step():\n    global i\n    i += 1\n    return i < 400_000\ni = 0\nwhile step():\n    pass",
        "for outer in range(100_000):\n    c = 0\n    while c < 2:\n        c += 1",
        "data = []\nfor i in range(8):\n    data += [0] * 2_000_000",
        "for i in range(70_000):\n    print(i)",
        "i = 0\nwhile i < 70_000:\n    print(i)\n    i += 1",
    ],
)
def test_a_long_computation_is_never_stopped(run, source, monkeypatch):
    if "print" in source:  # on a busy machine, a short pause would pass for a loop with no hooks
        monkeypatch.setattr(watch, "PROVE_AFTER", 5)
    run(source)
    assert run.error is None


_name, _number = (
    st.sampled_from("abc"),
    st.sampled_from(["a", "b", "c", "1", "2", "len(xs)", "xs[a]", "a % 3"]),
)
_test = st.builds("{} {} {}".format, _number, st.sampled_from(["<", "!=", "=="]), _number | st.just("40"))
_simple = st.one_of(
    st.builds("{} {} {}".format, _name, st.sampled_from(["=", "+=", "-="]), _number),
    st.builds("{}.append({})".format, st.sampled_from(["xs", "ys", "zs"]), _number),
    st.sampled_from(["break", "continue", "zs = xs", "ys.pop()", "ys += [1]", "print(6 // (40 - b))"]),
)
_line = _simple | st.builds("if {}: {}".format, _test, _simple)


@settings(max_examples=400)
@given(_test, st.lists(_line, min_size=1, max_size=4))
def test_a_loop_that_is_proved_stuck_never_ends(test, lines):
    class StillGoing(BaseException):
        pass

    loop = ast.parse(f"while {test}:\n" + "".join(f"    {line}\n" for line in lines))
    proof, proved = StuckProof(copy_of(loop.body[0])), []

    def look():
        proved.append(len(proved) < 30 and proof.is_proved(sys._getframe(1)))
        if len(proved) == 300:
            raise StillGoing

    loop.body[0].body[:0] = ast.parse("look()").body
    shared = [1, 0, 2]
    variables = {"a": 0, "b": 1, "c": 0, "xs": shared, "ys": shared, "zs": [], "look": look}
    try:
        with contextlib.suppress(IndexError, ZeroDivisionError), contextlib.redirect_stdout(io.StringIO()):
            exec(compile(loop, "<loop>", "exec"), variables)
    except StillGoing:
        return
    assert not any(proved)


def test_a_copy_of_a_cell_leaves_out_what_a_traceback_hung_on_it():
    tree = ast.parse("while x < 3:\n    x += 1")
    tree.body[0].test.parent = ast.parse("a_whole_library")
    copied = copy_of(tree)
    assert ast.dump(copied, include_attributes=True) == ast.dump(tree, include_attributes=True)
    assert not hasattr(copied.body[0].test, "parent")


def test_a_flood_is_cut_and_stopped_though_its_loop_moves(run):
    shown = run("c = 0\nwhile c != 4:\n    print(c)\n    c += 3")
    assert "printed more than 50,000 lines" in shown and "`c` keeps changing" in shown
    assert "could never end" not in shown and shown.count("\n") < output_limit.MOST_LINES + 50


@pytest.mark.parametrize(
    "source", ["print('x\\n' * 10**6)", "print('x' * 10**7)", "for i in range(9000): print(i)"]
)
def test_much_output_is_cut_and_the_cell_goes_on(run, shell, source, monkeypatch):
    monkeypatch.setattr(watch, "PROVE_AFTER", 5)  # one long write takes a while on a busy machine
    shown = run(f"{source}\ndone = True")
    assert 4_000 <= len(shown) < 210_000 and "isn't shown" in shown and shell.user_ns["done"]


def test_the_switch_turns_it_all_off_and_run_all_leaves_it_off(run):
    assert run("%loopboard off") == run("%load_ext loopboard.widgets") == ""
    assert run("for i in range(9000): print(i)").count("\n") == 9000
    assert "➜" not in run("1 / 0")
    run("%loopboard on")
    assert "➜" in run("1 / 0")


@pytest.mark.parametrize("handler", ["except:", "except BaseException:"])
def test_a_bare_except_lets_an_interrupt_through(run, monkeypatch, handler):
    asked = []

    def interrupted(_prompt):
        asked.append(1)
        if len(asked) < 5:
            raise KeyboardInterrupt
        return "4"

    monkeypatch.setattr(builtins, "input", interrupted)
    shown = run(
        f"while True:\n    try:\n        n = int(input())\n        break\n    {handler} print('again')"
    )
    assert len(asked) == 1 and "You stopped it on line 3." in shown and "again" not in shown


def test_an_error_keeps_pythons_short_traceback_above_a_plain_sentence(run):
    run("def total(line):\n    return line[0] + 1")
    shown = run("total(['Q'])")
    places = [
        shown.index(part) for part in ("Traceback", "total(['Q'])", "line 2, in total", "TypeError", "➜")
    ]
    assert places == sorted(places) and "IPython" not in shown and shown.count("\n") < 14
    assert "use `==`" in run("if x = 1:\n    pass") and "none of it has run" in run("x = 1 +")


def test_exit_ends_a_cell_or_a_program_and_nothing_more(run, course, shell):
    assert "`exit()` ended the code here" in run("print(1)\nexit()\nprint(2)") and not shell.exit_now
    (course.folder / "game.py").write_text("n = 4\nprint('bye')\nexit()\nprint('never')", encoding="utf-8")
    assert run("%run game.py") == "bye\n" and shell.user_ns["n"] == 4


def test_the_learners_own_files_are_looked_after_too(run, course, monkeypatch):
    source = "def is_safe(board, row, col):\n    while row < 9:\n        pass\n"
    (course.folder / "their_rules.py").write_text(source, encoding="utf-8")
    (course.folder / "game.py").write_text(f"{source}is_safe([], 0, 0)", encoding="utf-8")
    assert "line 2 of `game.py`" in run("%run game.py")
    monkeypatch.syspath_prepend(course.folder)
    assert "line 2 of `their_rules.py`" in run("import their_rules\ntheir_rules.is_safe([], 0, 0)")
    game = QueensGame(4, is_safe=sys.modules.pop("their_rules").is_safe)
    click(game, (0, 0))
    assert "didn't stop" in game.message


def test_a_function_from_a_plain_cell_is_under_a_traces_budget(run, shell):
    run("def count():\n    i = 0\n    while i != 5:\n        i += 2")
    run("%%trace --budget 1000\ncount()")
    assert "didn't stop" in shell.shown[-1].message


@pytest.mark.parametrize(
    "loop",
    [
        "s = 'ab'\nwhile True:\n    s = s + s",
        "s = [0]\nfor i in range(60):\n    s += s",
        "s = [[0], [0]]\nwhile s:\n    s[1] = s[1] * 2",
        "s = t = 'a'\nwhile True:\n    s, t = s + t, s",
        "s = 'a'\nwhile True:\n    for i in range(4):\n        s = s.replace('a', 'aa')",
    ],
)
@pytest.mark.parametrize("way", ["plain", "trace", "check"])
def test_a_loop_that_doubles_is_stopped_early(run, course, loop, way, monkeypatch):
    monkeypatch.setattr("loopboard.tutor.search.BUDGET", 50_000)  # it crawls while memory is traced
    said = {
        "plain": lambda: run(loop),
        "trace": lambda: record(loop).error.message,
        "check": lambda: check(course.exercise("count-squares"), loop).message,
    }[way]
    tracemalloc.start()
    try:
        words = said()  # on a busy machine, it can be found endless before it has grown much
        assert "keeps multiplying the length of `" in words or "didn't stop" in words
        assert tracemalloc.get_traced_memory()[1] < 130 * 2**20  # which leaves a kernel under 200 MB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("leaving", ["os._exit(0)", "list(map(os._exit, [0]))", "exit(0)"])
def test_the_check_command_exits_0_only_on_a_pass(tmp_path, leaving):
    (tmp_path / "answer.py").write_text(f"import os\n{leaving}", encoding="utf-8")
    done = loopboard("check", "count-squares", tmp_path / "answer.py")
    assert done.returncode == 1 and done.stdout


@pytest.mark.parametrize(("lines", "is_trimmed"), [(25, False), (900, True)])
def test_a_stopped_cell_keeps_only_the_ends_of_more_than_a_screenful(run, lines, is_trimmed):
    shown = run(f"for i in range({lines}): print(i)\nraise KeyboardInterrupt")
    assert ("10\n11\n…\n896\n897\n898\n899\n" in shown) == ("…" in shown) == is_trimmed


def test_stopping_at_an_input_box_leaves_what_was_printed(run, monkeypatch):
    monkeypatch.setattr(builtins, "input", lambda _prompt: plain_cells.STOP)
    shown = run("for i in range(90): print(i)\ninput()")
    assert "You stopped it" in shown and "…" not in shown


def test_running_a_file_that_is_not_there_names_it(run):
    shown = run("%run nothere.py")
    assert "can't find `nothere.py`" in shown and "get_ipython" not in shown and "%%trace" not in shown
