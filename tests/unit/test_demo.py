"""The projector's notebook: its mends work in any order, its answers are true, and none is on show."""

import re
from itertools import permutations

import nbformat
import pytest

from helpers import click, html_in, press
from loopboard import solvers
from loopboard.course import content

CELLS = nbformat.read(content.notebooks_folder() / "demo-for-the-projector.ipynb", 4).cells
CODE = [cell.source for cell in CELLS if cell.cell_type == "code"]
FOLDED = re.compile(r"<details>.*?</details>", re.DOTALL)


def answer_after(source):
    place = next(place for place, cell in enumerate(CELLS) if cell.source == source)
    return FOLDED.match(CELLS[place + 1].source)[0]


def mended(source):
    diff = re.search(r"```diff\n(.*?)```", answer_after(source), re.DOTALL)[1].splitlines()
    old, new = ("".join(f"\n{line[1:]}" for line in diff if line[0] == sign) + "\n" for sign in "-+")
    assert source.count(old) == 1
    return source.replace(old, new)


BROKEN = [source for source in CODE if source.startswith("%%trace") and "--predict" not in source]


@pytest.fixture
def run(shell):
    """Runs a cell, and gives its panel."""

    def run_cell(source):
        result = shell.run_cell(source)
        result.raise_error()
        return shell.shown[-1] if shell.shown else None

    return run_cell


def outcome(panel):
    """What it printed, or else how many queens it left."""
    trace = panel.parts.trace
    if trace.error:
        return trace.error.kind
    return trace.output.strip() or sum(row.count("Q") for row in trace.variables["board"])


def test_after_run_all_each_printed_mend_works_in_any_order(run, shell):
    for source in CODE:
        run(source)
    assert len(BROKEN) == sum(cell.source.count("```diff") for cell in CELLS)
    wanted = dict(zip(BROKEN, [1, "True", "False", "2", "2"], strict=True))
    for source, result in wanted.items():
        assert result == 1 or f"Mended, it prints `{result}`" in answer_after(source)
    for pair in permutations(BROKEN, 2):
        assert [outcome(run(mended(source))) for source in pair] == [wanted[source] for source in pair]
    # None needs another cell's variables, so longer orders are as good as those.
    for source in BROKEN:
        for name in re.findall(r"\w+", mended(source)):
            shell.user_ns.pop(name, None)
        assert outcome(run(mended(source))) == wanted[source]


def test_the_broken_programs_do_what_their_answers_say_and_open_without_telling(run):
    for source, result in zip(BROKEN, [4, "False", "True", "1", "endless"], strict=True):
        panel = run(source)
        assert outcome(panel) == result
        assert panel.message.startswith("Nothing has run yet") and panel.parts.view["quiz"]
        assert not re.search(r"\d steps", panel.parts.part("head")["html"])
    opening = [answer_after(source).split("\n\n")[1].split()[0] for source in BROKEN]
    assert opening == ["Four.", "`False`,", "`True`,", "`1`.", "Nothing."]
    loud = run(BROKEN[3].replace("range(1, len(line))", "range(len(line) + 1)"))
    assert loud.parts.trace.error.exception == "IndexError"


def test_the_games_answers_are_true(run):
    stuck = run(next(source for source in CODE if "(2, 0)" in source))
    assert press(stuck, "Can this still be won?").startswith("No")
    click(stuck, (2, 0))
    assert press(stuck, "Can this still be won?").startswith("Yes")
    for source in (source for source in CODE if "StratagemGame" in source):
        fewest = solvers.stratagem.fewest_pieces(run(source).board)
        assert f"\n{['None', 'One', 'Two'][fewest]}." in answer_after(source)


def test_no_heading_names_its_slip():
    on_show = " ".join(FOLDED.sub("", cell.source) for cell in CELLS).lower()
    for slip in ("shared rows", "wrap-around", "one diagonal", "off by one", "endless"):
        assert slip not in on_show


def test_the_corner_game_keeps_the_best_possible_to_itself(run):
    game = run(next(source for source in CODE if '"corner"' in source))
    assert "Best possible: <b>?</b>" in html_in(game)
    assert press(game, "Can this still be won?") == "Yes: the best possible can still be reached."
    while solvers.stratagem.best_move(game.board):
        game._turn_page(forward=True)
        assert "finish with" not in game.message
    assert game.message == "No move is left, and 2 pieces remain. Can it be done with fewer?"
    game._show_best.value = True
    assert "Best possible: <b>2</b>" in html_in(game) and "You won" in game.message
