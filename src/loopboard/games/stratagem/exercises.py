"""Is this jump valid? The exercise that is particular to Stratagem."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from loopboard.checking.attempt import Attempt
from loopboard.checking.cases import Case
from loopboard.checking.diagnoses import Diagnosis, GameExercise
from loopboard.checking.run import Run
from loopboard.drawing import ORANGE, Cell, Highlight
from loopboard.games.geometry import squares_of
from loopboard.games.stratagem import diagnoses
from loopboard.games.stratagem.diagnoses import wrapped
from loopboard.rules.stratagem import SIZE, Fault, is_on_board, landing
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_CELLS = squares_of(SIZE)
_STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


@dataclass(eq=False, kw_only=True)
class ValidJump(GameExercise):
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
            return str(
                Message("stratagem.said-invalid", start=start, over=over, landing=landing(start, over))
            )
        rule = diagnoses.broken_rule(fault, start, over, to_a_player=False)
        return str(Message("stratagem.said-valid", start=start, over=over, rule=rule))

    def highlights(self, case: Case) -> dict[Cell, Highlight]:
        start, over = _move(case)
        parts = [(landing(start, over), "lands", "dashed"), (over, "over", "solid"), (start, "from", "solid")]
        return {
            cell: Highlight(ORANGE.format(0.25), f"3px {line} {ORANGE.format(1)}", tag, (tag,))
            for cell, tag, line in parts
            if all(-2 <= number <= 5 for number in cell)
        }

    def diagnose(self, attempt: Attempt) -> Diagnosis | None:
        if any(type(run.value) is not bool for run in attempt.failures):
            return None
        if refused := [run for run in attempt.failures if run.expected]:
            allowed = [_move(run.case) for run in attempt.runs if run.expected and run.right]
            pattern = diagnoses.why_refused([_move(run.case) for run in refused], allowed)
            why = Message("stratagem.step-through", pattern=pattern)
            return Diagnosis(refused[0], Mistake("false-alarm", why, attempt.line_that_set(refused[0])))
        # A move that breaks two rules doesn't say which test is missing.
        run = next((run for run in attempt.failures if _rules_broken(run.case) == 1), attempt.failures[0])
        fault = _fault(run.case)
        assert fault is not None
        return Diagnosis(
            run, diagnoses.why_allowed(fault, attempt.reads(run, "board"), attempt.line_that_set(run))
        )


def _cases() -> Iterator[dict[str, Any]]:
    steps = [(start, (start[0] + down, start[1] + across)) for start in _CELLS for down, across in _STEPS]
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
        yield _case({wrapped(start), wrapped(over)}, start, over)
        if is_on_board(start) and is_on_board(over) and _length(start, over) > 1:
            yield _case(set(_CELLS) - {wrapped(landing(start, over))}, start, over)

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


def _length(start: Cell, over: Cell) -> int:
    return abs(start[0] - over[0]) + abs(start[1] - over[1])


def _move(case: Case) -> tuple[Cell, Cell]:
    given = case.given
    return (given["from_row"], given["from_col"]), (given["over_row"], given["over_col"])


def _fault(case: Case) -> Fault | None:
    return diagnoses.plainest_fault(case.given["board"], *_move(case))


def _rules_broken(case: Case) -> int:
    start, over = _move(case)
    holds = [case.given["board"][row % 4][col % 4] for row, col in (start, over, landing(start, over))]
    down, across = abs(start[0] - over[0]), abs(start[1] - over[1])
    on_board = [is_on_board(start) and is_on_board(over), is_on_board(landing(start, over))]
    return [*on_board, not (down and across), max(down, across) == 1, holds[0], holds[1], not holds[2]].count(
        False
    )
