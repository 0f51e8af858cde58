"""Does the screen show the board that the program is playing on?"""

import ast
import itertools
import re
from collections.abc import Iterator

from loopboard.grading.marks import Findings, Loss, drawn
from loopboard.grading.queens.endings import winning_step
from loopboard.grading.queens.safety import Survey
from loopboard.grading.queens.table import FROM_ONE, SHARED, SWAPPED, UPSIDE_DOWN, QueensTable
from loopboard.grading.screens import plain
from loopboard.grading.table import PLAYING, Step, first_line, last_line, shortest
from loopboard.grading.talk import screen_of
from loopboard.grading.transcript import CannotFollow

_ASKEW = {
    SHARED: (1, "aliased-rows", "Every row is the same list. Make a new list for each row."),
    SWAPPED: (0.6, "swapped-row-col", "A row and a column have changed places: the row comes first."),
    UPSIDE_DOWN: (0.4, "wrong-display", "Row 0 is drawn at the bottom, with no numbers to say so."),
    FROM_ONE: (0.6, "off-by-one", "Each queen is drawn one square out of place."),
}


def losses(survey: Survey, findings: Findings) -> Iterator[Loss]:
    table = survey.table
    for n, eyes in sorted(table.eyes.items()):
        if eyes.memory and not eyes.screen:
            yield _unreadable(table, n)
            return
    layout = table.eyes[table.n].screen
    assert layout
    numbered = table.screen_way == UPSIDE_DOWN and re.search(r"\d", "".join(layout.labels[0]))
    if table.screen_way in _ASKEW and not numbered:
        share, mistake, cause = _ASKEW[table.screen_way]
        step = table.play(table.start(table.n), [(0, 1)])[0]
        step = step if step.right else table.play(table.start(table.n), [table.good_square])[0]
        line = _board_line(table) if table.screen_way == SHARED else last_line(table.actions(step), "read")
        loss = table.loss(
            "display", share, mistake, f"A queen at {step.move} is drawn wrongly.", step, cause, line
        )
        loss.actual = drawn(
            layout.read(table.talk.run(step.lines).turns[-1].shown) or frozenset(), table.n, table.piece
        )
        yield loss
        return
    steps = [
        step for step in survey.steps if step.right and step.ending == PLAYING and step.shown != step.after
    ]
    if stale := [step for step in steps if step.shown is not None or step.after != step.before]:
        step = shortest(stale)
        what = f"After {step.move}, " + (
            "no board is shown." if step.shown is None else "the board shown is not the real one."
        )
        line = first_line(table.actions(step), "write")
        loss = table.loss(
            "display", 0.4, "wrong-display", what, step, "Print the board after every change to it.", line
        )
        loss.actual = [] if step.shown is None else drawn(step.shown, step.start.n, table.piece)
        yield loss
    elif (last := winning_step(table, table.n)) and _draws_no_board(table, last):
        what, line = "The winning board is never shown.", first_line(table.actions(last), "write")
        loss = table.loss(
            "display",
            0.2,
            "wrong-display",
            what,
            last,
            "Print the board after the move, not before it.",
            line,
        )
        loss.actual = []
        yield loss
    elif steps:
        findings.remarks.append(
            "The board isn't shown again after a refusal, as the task asks. Nothing is docked."
        )


def _draws_no_board(table: QueensTable, step: Step) -> bool:
    """A winning board may well be dressed up, so it is enough that there is room for one."""
    lines = plain(table.talk.run(step.lines).turns[-1].output).split("\n")
    return (
        not step.broke
        and step.shown != step.expected
        and sum(map(bool, map(str.strip, lines))) <= step.start.n
    )


def _unreadable(table: QueensTable, n: int) -> Loss:
    """Only two things prove a display wrong without reading it. Anything else needs a person."""
    squares = [(0, 0), (0, 1), (1, 0), (1, 1), (0, n - 1), (1, n - 1), (n - 1, 0), (n - 1, 1), (n - 1, n - 1)]
    steps = {at: table.play(table.start(n), [at])[0] for at in squares}
    turns = table.first_turns(n, [at for at in squares if steps[at].right])
    screens = {at: _without_echo(turn.shown) for at, turn in turns.items()}
    for first, second in itertools.combinations(screens, 2):
        if screens[first] == screens[second]:
            what = f"The screen looks the same with a queen at {first} as with one at {second}."
            share, cause = 0.6, "The printing leaves out part of the board. Check where its loops stop."
            if len(set(map(tuple, screens.values()))) == 1:
                share, cause = 1, "The board isn't printed after the queen is placed."
            loss = table.loss("display", share, "wrong-display", what, steps[second], cause, None)
            actions = table.actions(steps[second])
            loss.actual, loss.line = (
                [],
                first_line(actions, "write") if share == 1 else last_line(actions, "for"),
            )
            return loss
    differing = {
        i
        for lines in screens.values()
        for i, line in enumerate(lines)
        if any(other[i : i + 1] != [line] for other in screens.values())
    }
    step = steps[next(iter(turns), (0, 0))]
    same_row = [at for at in screens if at[0] == 0][:2]
    apart = (
        len(same_row) == 2
        and sum(a != b for a, b in zip(*map(screens.__getitem__, same_row), strict=False)) == 2
    )
    thin = all(len(screens[at][i].strip()) <= 2 for at in same_row for i in differing if i < len(screens[at]))
    if len(differing) == 1 or (apart and thin):
        what = (
            "The board is printed in one long line."
            if len(differing) == 1
            else "Each square is printed on a line of its own."
        )
        line = last_line(table.actions(step), "for", "statement")
        loss = table.loss(
            "display", 0.6, "wrong-display", what, step, "End the line once after each row.", line
        )
        loss.actual = []
        return loss
    reason = f"The game can be played, but its {n} × {n} board couldn't be read from the screen."
    raise CannotFollow(reason, screen_of(table.talk.run(step.lines), step.lines))


def _without_echo(output: str) -> list[str]:
    """A line such as "Placed at 1, 2" says where the queen is, but isn't a board."""
    lines = output.splitlines()
    return [re.sub(r"\d", "#", line) if len(re.findall(r"\d", plain(line))) <= 3 else line for line in lines]


def _board_line(table: QueensTable) -> int | None:
    memory = table.eyes[table.n].memory
    nodes = ast.walk(table.talk.tree)
    return min(
        (n.lineno for n in nodes if isinstance(n, ast.Name) and memory and n.id == memory[0]), default=None
    )
