"""Is this square safe? The exercise that is particular to Angry Queens."""

import dataclasses
import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from loopboard.checking.attempt import Attempt
from loopboard.checking.cases import Case, fresh
from loopboard.checking.diagnoses import Diagnosis, GameExercise
from loopboard.checking.run import Run
from loopboard.drawing import GREY, ORANGE, RED, Cell, Highlight
from loopboard.games.geometry import squares_of
from loopboard.games.queens import diagnoses
from loopboard.games.queens.diagnoses import Attack
from loopboard.games.queens.pieces import piece_named, squares_between
from loopboard.games.queens.positions import board_with, fill_greedily
from loopboard.rules import queens
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_ASKED = Highlight(
    ORANGE.format(0.35), f"4px double {ORANGE.format(1)}", "here?", ("the square asked about",)
)
_ATTACKER = Highlight(RED.format(0.35), f"3px solid {RED.format(1)}", "attacks", ("attacks that square",))
_BETWEEN = Highlight(GREY.format(0.0), f"2px dashed {RED.format(1)}", meanings=("on the line of attack",))


@dataclass(eq=False, kw_only=True)
class SafeSquare(GameExercise):
    """Given `board`, `row` and `col`. Every board is one that the game could reach."""

    piece: str = "queen"

    def __post_init__(self) -> None:
        self._piece = piece_named(self.piece)
        self.cases = self._cases
        super().__post_init__()

    def _cases(self) -> Iterator[dict[str, Any]]:
        dice = random.Random(0)
        for n in (4, 5):
            squares = squares_of(n)
            positions: list[tuple[Cell, ...]] = [(), *itertools.combinations(squares, 1)]
            if n == 4:
                pairs = [
                    (a, b) for a, b in itertools.combinations(squares, 2) if self._piece.can_join([a], b)
                ]
                positions += dice.sample(pairs, min(44, len(pairs)))
            yield from (_case(n, at, square) for at in positions for square in squares if square not in at)
        for n in (6, 7, 8, 9, 12, 20):
            squares, corners = squares_of(n), itertools.product((0, n - 1), (0, n - 1))
            yield from (_case(n, [at], square) for at, square in itertools.permutations(corners, 2))
            for _ in range(12 if n < 12 else 3):
                standing = fill_greedily(self._piece, dice.sample(squares, dice.randint(2, 3 * n)))
                free = [square for square in squares if square not in standing]
                safe = [square for square in free if not self._piece.attackers(standing, square)]
                yield from (_case(n, standing, square) for square in [dice.choice(free), *safe[-1:]])

    def _attackers(self, case: Case) -> list[Cell]:
        return self._piece.attackers(_standing(case), _square(case))

    def _attack(self, run: Run) -> Attack:
        return Attack(_square(run.case), self._attackers(run.case)[0], len(run.case.given["board"]))

    def expected(self, case: Case) -> bool:
        return not self._attackers(case)

    def headline(self, run: Run) -> str:
        square = _square(run.case)
        if type(run.value) is not bool:
            return ""
        if run.expected:
            return str(Message("queens.said-unsafe", square=square, piece=self.piece))
        attack = self._piece.attack(square, self._attackers(run.case)[0])
        return str(Message("queens.said-safe", square=square, attack=attack))

    def highlights(self, case: Case) -> dict[Cell, Highlight]:
        square = _square(case)
        highlights = {square: _ASKED}
        for attacker in self._attackers(case)[:1]:
            highlights |= dict.fromkeys(squares_between(square, attacker), _BETWEEN)
            highlights[attacker] = _ATTACKER
        return highlights

    def diagnose(self, attempt: Attempt) -> Diagnosis | None:
        if any(type(run.value) is not bool for run in attempt.failures):
            return None
        if self._is_right_in_a_mirror(attempt):
            return Diagnosis(attempt.failures[0], Mistake("swapped-row-col", Message("queens.mirrored")))
        alarms = [run for run in attempt.failures if run.expected]
        misses = [run for run in attempt.failures if not run.expected]
        for run in alarms[:1]:
            if wrap := diagnoses.wrapped_onto_a_piece(attempt.reads(run, "board"), _standing(run.case)):
                return Diagnosis(run, wrap)
        refuses_an_empty_board = alarms and not _standing(alarms[0].case)
        if misses and not refuses_an_empty_board:
            return self._missed(attempt, misses)
        line = attempt.line_that_set(alarms[0])
        why = Message("queens.answer-from", line=line) if line else None
        return Diagnosis(alarms[0], Mistake("false-alarm", why, line))

    def _is_right_in_a_mirror(self, attempt: Attempt) -> bool:
        pairs = [(run, _mirrored(run.case)) for run in attempt.sample]
        pairs = [(run, mirror) for run, mirror in pairs if _square(mirror) not in _standing(mirror)]
        some_wrong = any(not run.right for run, _ in pairs)
        return some_wrong and all(run.value == self.expected(mirror) for run, mirror in pairs)

    def _missed(self, attempt: Attempt, misses: list[Run]) -> Diagnosis | None:
        missed = {self._attack(run): run for run in misses if len(_standing(run.case)) == 1}
        if not missed:
            run = misses[0]
            if len(self._attackers(run.case)) > 1:
                return None
            why = Message("queens.lost-with-two", piece=self.piece)
            return Diagnosis(run, Mistake(None, why, attempt.line_that_set(run)))
        if len(attempt.failures[0].case.given["board"]) > 4:
            return Diagnosis(next(iter(missed.values())), Mistake("fixed-size", Message("queens.small-only")))

        refused = [run for run in attempt.runs if run.right and not run.expected]
        noticed = [self._attack(run) for run in refused if len(_standing(run.case)) == 1]
        sides = {attack.side for attack in noticed}
        attack = next((attack for attack in missed if attack.side not in sides), next(iter(missed)))
        run = missed[attack]
        reads = attempt.reads(run, "board")
        if all(read.cell != attack.attacker for read in reads) and _compares_with(
            attempt, run, attack.attacker
        ):
            return Diagnosis(run, diagnoses.looked_but_missed(attack, None))
        mistake = diagnoses.why_missed(attack, reads, missed, noticed)
        if not mistake.line and (line := attempt.line_that_set(run)):
            why = Message("queens.answer-stands", why=mistake.why, line=line)
            mistake = dataclasses.replace(mistake, why=why, line=line)
        return Diagnosis(run, mistake)


def _case(n: int, standing: list[Cell] | tuple[Cell, ...], square: Cell) -> dict[str, Any]:
    return {"board": board_with(n, standing), "row": square[0], "col": square[1]}


def _square(case: Case) -> Cell:
    return case.given["row"], case.given["col"]


def _standing(case: Case) -> list[Cell]:
    return queens.find_queens(case.given["board"])


def _mirrored(case: Case) -> Case:
    return Case({**case.given, "row": case.given["col"], "col": case.given["row"]})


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
