"""Is this jump valid? The cases and the diagnoses that are particular to Stratagem."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from loopboard.checking.attempt import Attempt, Finding, Run
from loopboard.checking.cases import Case
from loopboard.checking.exercise import Exercise
from loopboard.drawing import ORANGE, Cell, Mark
from loopboard.phrases import direction, explain_fault
from loopboard.rules import stratagem
from loopboard.rules.stratagem import Fault, is_on_board, landing

_CELLS = list(itertools.product(range(4), range(4)))
_HEADINGS = {(0, 1): "to the right", (1, 0): "downwards", (0, -1): "to the left", (-1, 0): "upwards"}
_UNTESTED = {
    Fault.OFF_BOARD: "Test that all four numbers are from 0 to 3.",
    Fault.LANDS_OFF_BOARD: "Test that the landing row and column are from 0 to 3.",
    Fault.NOT_STRAIGHT: "Test that the two cells share a row or a column.",
    Fault.NOT_ADJACENT: "Test that the two cells are exactly one step apart.",
    Fault.START_EMPTY: "Test that a piece stands on the start.",
    Fault.OVER_EMPTY: "Test that a piece stands on the jumped cell.",
    Fault.LANDING_TAKEN: "Test that the landing cell is empty.",
}


@dataclass(eq=False, kw_only=True)
class ValidJump(Exercise):
    """Given `board`, `from_row`, `from_col`, `over_row` and `over_col`."""

    def __post_init__(self) -> None:
        self.cases = _cases
        super().__post_init__()

    def expected(self, case: Case) -> bool:
        return _fault(case) is None

    def headline(self, run: Run) -> str:
        (start, over), fault = _move(run.case), _fault(run.case)
        if type(run.value) is not bool:
            return ""
        if fault is None:
            return (
                f"You refused {start} over {over}, but it is a valid jump "
                f"that lands on {landing(start, over)}."
            )
        reason = explain_fault(fault, start, over).replace(": use numbers from 0 to 3", "")
        return f"You allowed {start} over {over}, but {reason[0].lower()}{reason[1:]}"

    def marks(self, case: Case) -> dict[Cell, Mark]:
        start, over = _move(case)
        parts = [(landing(start, over), "lands", "dashed"), (over, "over", "solid"), (start, "from", "solid")]
        return {
            cell: Mark(ORANGE.format(0.25), f"3px {line} {ORANGE.format(1)}", tag, tag)
            for cell, tag, line in parts
            if all(-2 <= number <= 5 for number in cell)
        }

    def diagnose(self, attempt: Attempt) -> Finding | None:
        if any(type(run.value) is not bool for run in attempt.failures):
            return None
        refused = [run for run in attempt.failures if run.expected]
        allowed = [run for run in attempt.failures if not run.expected]
        if refused:
            line = attempt.line_that_set(refused[0])
            return Finding(refused[0], "false-alarm", _pattern(refused, attempt.runs), line)
        # A move that breaks two rules doesn't say which test is missing.
        plain = [run for run in allowed if _rules_broken(run.case) == 1]
        run = (plain or allowed)[0]
        fault = _fault(run.case)
        assert fault is not None
        for line, access in attempt.reads(run, "board"):
            if access.wraps:
                written = access._replace(grid="board").as_written()
                why = f"`{written}` gives no error: it wraps round to {access.row, access.col}."
                return Finding(run, fault.value, f"{why} {_UNTESTED[fault]}", line)
        return Finding(run, fault.value, _UNTESTED[fault], attempt.line_that_set(run))


def _pattern(refused: list[Run], runs: list[Run]) -> str:
    """What the refused moves have in common, if that is all there is to it."""
    valid = [run for run in runs if run.expected]
    if len(refused) == len(valid):
        return "It refuses every valid jump. Step through to see which test turns this one down."
    headings = {direction(*_move(run.case)) for run in refused}
    if len(refused) == sum(direction(*_move(run.case)) in headings for run in valid):
        return f"It refuses every jump {' or '.join(_HEADINGS[heading] for heading in sorted(headings))}."
    return "Step through to see which test turns it down."


def _cases() -> Iterator[dict[str, Any]]:
    steps = [(start, (start[0] + down, start[1] + across)) for start in _CELLS for down, across in _HEADINGS]
    jumps = [move for move in steps if is_on_board(landing(*move))]
    lines = [(start, over, landing(start, over)) for start, over in jumps]
    patterns = [(1, 1, 0), (0, 1, 0), (1, 0, 0), (1, 1, 1), (0, 0, 0), (1, 0, 1), (0, 1, 1), (0, 0, 1)]
    for pattern, line in itertools.product(patterns[:4], lines):
        yield _case(set(itertools.compress(line, pattern)), *line[:2])

    # Every other pair of nearby cells, on the board that most tempts code to allow it.
    wider = list(itertools.product(range(-1, 5), range(-1, 5)))
    near = itertools.product(wider, wider)
    others = [
        move for move in near if move not in jumps and (_length(*move) <= 2 or all(map(is_on_board, move)))
    ]
    for down, across in [(-4, 0), (0, -4), (-4, -4), (4, 0), (0, 4), (0, 96)]:
        others += [((a + down, b + across), (c + down, d + across)) for (a, b), (c, d) in jumps[::3]]
    for start, over in sorted(others, key=lambda m: (sum(not is_on_board(c) for c in m), _length(*m) or 9)):
        yield _case({_wrapped(start), _wrapped(over)}, start, over)
        if is_on_board(start) and is_on_board(over) and _length(start, over) > 1:
            yield _case(set(_CELLS) - {_wrapped(landing(start, over))}, start, over)

    dice = random.Random(0)
    for pattern, line in itertools.product(patterns, lines):
        elsewhere = set(_CELLS) - set(line)
        around = elsewhere if pattern in patterns[:4] else dice.sample(sorted(elsewhere), 6)
        yield _case({*around, *itertools.compress(line, pattern)}, *line[:2])


def _case(pieces: set[Cell], start: Cell, over: Cell) -> dict[str, Any]:
    board = [[(row, col) in pieces for col in range(4)] for row in range(4)]
    return dict(
        zip(("board", "from_row", "from_col", "over_row", "over_col"), (board, *start, *over), strict=True)
    )


def _wrapped(cell: Cell) -> Cell:
    return cell[0] % 4, cell[1] % 4


def _length(start: Cell, over: Cell) -> int:
    return abs(start[0] - over[0]) + abs(start[1] - over[1])


def _move(case: Case) -> tuple[Cell, Cell]:
    given = case.given
    return (given["from_row"], given["from_col"]), (given["over_row"], given["over_col"])


def _fault(case: Case) -> Fault | None:
    fault = stratagem.find_fault(case.given["board"], *_move(case))
    # With both faults, the distance is the one to mend: code may well land somewhere else from there.
    return Fault.NOT_ADJACENT if fault is Fault.LANDS_OFF_BOARD and _is_far(*_move(case)) else fault


def _is_far(start: Cell, over: Cell) -> bool:
    return (start[0] == over[0] or start[1] == over[1]) and _length(start, over) > 1


def _rules_broken(case: Case) -> int:
    start, over = _move(case)
    holds = [case.given["board"][row % 4][col % 4] for row, col in (start, over, landing(start, over))]
    down, across = abs(start[0] - over[0]), abs(start[1] - over[1])
    on_board = [is_on_board(start) and is_on_board(over), is_on_board(landing(start, over))]
    return [*on_board, not (down and across), max(down, across) == 1, holds[0], holds[1], not holds[2]].count(
        False
    )
