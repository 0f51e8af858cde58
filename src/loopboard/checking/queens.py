"""Is this square safe? The cases and the diagnoses that are particular to Angry Queens."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from loopboard.checking.attempt import Attempt, Finding, Run
from loopboard.checking.cases import Case, fresh
from loopboard.checking.exercise import Exercise
from loopboard.drawing import GREY, ORANGE, RED, Cell, Mark
from loopboard.phrases import direction, explain_attack, line_name, reaches
from loopboard.rules import queens

_ASKED = Mark(ORANGE.format(0.35), f"4px double {ORANGE.format(1)}", "here?", "the square asked about")
_ATTACKER = Mark(RED.format(0.35), f"3px solid {RED.format(1)}", "attacks", "attacks that square")
_BETWEEN = Mark(GREY.format(0.0), f"2px dashed {RED.format(1)}", meaning="on the line of attack")


@dataclass(eq=False, kw_only=True)
class SafeSquare(Exercise):
    """Given `board`, `row` and `col`. Every board is one that the game could reach."""

    piece: str = "queen"

    def __post_init__(self) -> None:
        self.cases = self._cases
        super().__post_init__()

    def _cases(self) -> Iterator[dict[str, Any]]:
        dice = random.Random(0)
        for n in (4, 5, 6, 7, 8, 9, 12, 20):
            squares = list(itertools.product(range(n), range(n)))
            if n <= 5:
                positions = [(), *itertools.combinations(squares, 1)]
                pairs = [
                    pair for pair in itertools.combinations(squares, 2) if not reaches(self.piece, *pair)
                ]
                positions += dice.sample(pairs, min(44, len(pairs))) if n == 4 else []
                yield from (
                    _case(n, at, square) for at in positions for square in squares if square not in at
                )
                continue
            corners = list(itertools.product((0, n - 1), (0, n - 1)))
            yield from (_case(n, [at], square) for at, square in itertools.permutations(corners, 2))
            for _ in range(12 if n < 12 else 3):
                standing: list[Cell] = []
                for at in dice.sample(squares, dice.randint(2, 3 * n)):
                    standing += [at] * (not any(reaches(self.piece, at, other) for other in standing))
                free = [square for square in squares if square not in standing]
                safe = [
                    square for square in free if not any(reaches(self.piece, at, square) for at in standing)
                ]
                yield from (_case(n, standing, square) for square in [dice.choice(free), *safe[-1:]])

    def _attackers(self, case: Case) -> list[Cell]:
        square = _square(case)
        return [
            at for at in queens.attackers(case.given["board"], *square) if reaches(self.piece, at, square)
        ]

    def expected(self, case: Case) -> bool:
        return not self._attackers(case)

    def headline(self, run: Run) -> str:
        square = _square(run.case)
        if type(run.value) is not bool:
            return ""
        if run.expected:
            return f"You said {square} is not safe, but no {self.piece} attacks it."
        return (
            f"You said {square} is safe, but "
            f"{explain_attack(square, self._attackers(run.case)[0], self.piece)}."
        )

    def marks(self, case: Case) -> dict[Cell, Mark]:
        square = _square(case)
        marks = {square: _ASKED}
        for at in self._attackers(case)[:1]:
            down, across = direction(square, at)
            steps = range(1, _distance(square, at))
            marks |= {(square[0] + down * i, square[1] + across * i): _BETWEEN for i in steps} | {
                at: _ATTACKER
            }
        return marks

    def diagnose(self, attempt: Attempt) -> Finding | None:
        if any(type(run.value) is not bool for run in attempt.failures):
            return None
        mirrors = [(run, _mirrored(run.case)) for run in attempt.probes]
        mirrors = [(run, case) for run, case in mirrors if _holds(case) != queens.QUEEN]
        if any(not run.right for run, _ in mirrors) and all(r.value == self.expected(c) for r, c in mirrors):
            why = (
                "Your answers are right for (col, row), so a row and a column have changed places somewhere."
            )
            return Finding(attempt.failures[0], "swapped-row-col", why)
        alarms = [run for run in attempt.failures if run.expected]
        misses = [run for run in attempt.failures if not run.expected]
        if alarms and (wrap := self._wrap(attempt, alarms[0])):
            return wrap
        if misses and not (alarms and _count(alarms[0]) == 0):
            return self._missed(attempt, misses)
        line = attempt.line_that_set(alarms[0])
        why = f"Line {line} gives that answer. Step through to see which test led there." if line else ""
        return Finding(alarms[0], "false-alarm", why, line)

    def _wrap(self, attempt: Attempt, run: Run) -> Finding | None:
        for line, access in attempt.reads(run, "board"):
            if access.wraps and run.case.given["board"][access.row][access.col] == queens.QUEEN:
                written = access._replace(grid="board").as_written()
                why = (
                    f"Line {line} looks at `{written}`. Python gives no error for a negative index: it wraps"
                )
                why += f" round to {access.row, access.col}. Stop at the edge before you look."
                return Finding(run, "negative-index", why, line)
        return None

    def _missed(self, attempt: Attempt, misses: list[Run]) -> Finding | None:
        lone = [run for run in misses if _count(run) == 1]
        if not lone:
            run = misses[0]
            if len(self._attackers(run.case)) > 1:
                return None
            why = (
                f"Your code is right with one {self.piece} on the board, but "
                "a second one makes it lose the answer."
            )
            return Finding(run, "flag-overwritten", why, attempt.line_that_set(run))
        if len(lone[0].case.given["board"]) > 4 and len(attempt.failures[0].case.given["board"]) > 4:
            why = (
                "Your code is right on the smallest boards, but doesn't reach this far. "
                "Let `len(board)` set how far it looks."
            )
            return Finding(lone[0], "fixed-size", why)

        def heading(run: Run) -> Cell:
            return direction(_square(run.case), self._attackers(run.case)[0])

        caught = {heading(run) for run in attempt.runs if run.right and not run.expected and _count(run) == 1}
        run = next((run for run in lone if heading(run) not in caught), lone[0])
        square, attacker = _square(run.case), self._attackers(run.case)[0]
        kind = _kind(square, attacker)
        looks = [line for line, a in attempt.reads(run, "board") if (a.row, a.col) == attacker]
        if looks or _compares_with(attempt, run, attacker):
            why = f"Your code does look at {attacker}, but doesn't count it as an attack along that {kind}."
            return Finding(run, f"missed-{kind}", why, looks[-1] if looks else None)
        where = f"{line_name(square, attacker)} on that side" if kind != "diagonal" else "that diagonal"
        why = f"Your loops never look at {where if heading(run) not in caught else attacker}."
        edge = {0, len(run.case.given["board"]) - 1}
        if heading(run) in caught and all(edge & {*self._attackers(other.case)[0]} for other in lone):
            return Finding(
                run, "off-by-one", f"{why} They stop one step short of the edge.", _last_look(attempt, run)
            )
        # The line that looks along this kind of line elsewhere is the one to extend.
        near = [n for n, a in attempt.reads(run, "board") if _kind(square, (a.row or 0, a.col or 0)) == kind]
        line = near[-1] if near else attempt.line_that_set(run)
        return Finding(
            run,
            f"missed-{kind}",
            why if near or not line else f"{why} So the answer from line {line} stands.",
            line,
        )


def _case(n: int, standing: Any, square: Cell) -> dict[str, Any]:
    board = queens.new_board(n)
    for row, col in standing:
        board[row][col] = queens.QUEEN
    return {"board": board, "row": square[0], "col": square[1]}


def _square(case: Case) -> Cell:
    return case.given["row"], case.given["col"]


def _mirrored(case: Case) -> Case:
    return Case({**case.given, "row": case.given["col"], "col": case.given["row"]})


def _holds(case: Case) -> str:
    return str(case.given["board"][case.given["row"]][case.given["col"]])


def _count(run: Run) -> int:
    return sum(row.count(queens.QUEEN) for row in run.case.given["board"])


def _kind(square: Cell, other: Cell) -> str:
    if square == other or not reaches("queen", square, other):
        return ""
    return "row" if square[0] == other[0] else "column" if square[1] == other[1] else "diagonal"


def _distance(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def _last_look(attempt: Attempt, run: Run) -> int | None:
    return next((line for line, _ in reversed(attempt.reads(run, "board"))), None)


def _compares_with(attempt: Attempt, run: Run, cell: Cell) -> bool:
    """The recording can't follow a cell into a copy, so "never looks" is checked this way too."""
    compared = []

    class Spy(str):
        __hash__ = str.__hash__

        def __eq__(self, other: object) -> bool:
            compared.append(other)
            return str(self) == other

        def __ne__(self, other: object) -> bool:
            return not self == other

    board = fresh(run.case.given["board"])
    board[cell[0]][cell[1]] = Spy(queens.QUEEN)
    attempt.answer.trace(Case({**run.case.given, "board": board}))
    return bool(compared)
