"""Stratagem on the button grid."""

import copy
import random
from collections.abc import Callable
from typing import Any

from loopboard import solvers
from loopboard.drawing import Cell
from loopboard.errors import UserError
from loopboard.games.stratagem.diagnoses import broken_rule, plainest_fault
from loopboard.phrases import count_of
from loopboard.rules import stratagem
from loopboard.rules.stratagem import Fault
from loopboard.wording import Message

from ...base.grid import Look
from ..arguments import check_choice, check_switches, refuse_extras
from ..game import GIVEN, Game
from ..learner_code import LearnerCode, Offers
from .addons import MoveArrows

_RANDOM = "random"
_PRESETS = {
    "edge": ["1011", "1111", "1111", "1111"],
    "corner": ["0111", "1111", "1111", "1111"],
    "centre": ["1111", "1111", "1101", "1111"],
    "endgame": ["0100", "1100", "0010", "0011"],
}
_OFFERS: Offers = {
    "is_valid": lambda board, start, over: {
        "board": board,
        "from_row": start[0],
        "from_col": start[1],
        "over_row": over[0],
        "over_col": over[1],
    },
    "new_board": lambda empty: {"empty_row": empty[0], "empty_col": empty[1]},
    "count": lambda board: {"board": board},
    "moves": lambda board: {"board": board},
}


class StratagemGame(Game):
    """Stratagem, from a random start or a chosen one. docs/games.md describes each argument."""

    _title = "Stratagem"
    _stylesheets = (*Game._stylesheets, "widgets.games.stratagem/stratagem.css")

    def __init__(
        self,
        empty: Cell | None = None,
        *unnamed: object,
        using: object = None,
        position: object = None,
        seed: int | None = None,
        show_code: bool = False,
        show_best: bool = True,
        large: bool = False,
        is_valid: Callable[[stratagem.Board, Cell, Cell], Any] | None = None,
        new_board: Callable[[Cell], Any] | None = None,
        count: Callable[[stratagem.Board], Any] | None = None,
        **unknown: object,
    ) -> None:
        if isinstance(empty, int) and unnamed:
            raise UserError("Put the empty cell in brackets of its own, as in StratagemGame(empty=(0, 1)).")
        refuse_extras(StratagemGame, unnamed, unknown)
        check_switches(show_code=show_code, show_best=show_best, large=large)
        if seed is not None and not isinstance(seed, int):
            raise UserError(f"seed must be a whole number, not {seed!r}.")
        preset, given = _read_position(empty, position)
        super().__init__(
            LearnerCode("stratagem", _OFFERS, using, is_valid=is_valid, new_board=new_board, count=count)
        )
        self._addons = [MoveArrows(self)] if MoveArrows.part in self.learner_code.exercises else []
        self._given = given
        self._seed = random.randrange(2**32) if seed is None else seed
        self._selected: Cell | None = None
        self._preset = self._start_menu([_RANDOM, *_PRESETS], preset)
        self._show_best = self.make.switch("Show the best possible", show_best, self._reveal)
        self._assemble([self._preset] if show_best else [self._preset, self._show_best], show_code, large)

    def _reveal(self) -> None:
        self._act(self._tell_ending)

    def _is_known_best(self) -> bool:
        """While the best possible is a secret, only one piece is plainly the best."""
        return self._left() <= (self._best if self._show_best.value else 1)

    def _start(self) -> None:
        if self._preset.value == _RANDOM:
            board = stratagem.new_board(seed=self._seed)
            self._seed += 1
        elif self._preset.value == GIVEN:
            board = copy.deepcopy(self._given)
        else:
            board = [[digit == "1" for digit in row] for row in _PRESETS[self._preset.value]]
        holes = [(r, c) for r, row in enumerate(board) for c, piece in enumerate(row) if not piece]
        self.board, problem = self.learner_code.board(board, holes[0]) if len(holes) == 1 else (board, "")
        self._best = solvers.stratagem.fewest_pieces(self.board)
        if problem:
            self.say(problem, "bad")
        elif not self._tell_ending():
            self.say("Leave as few pieces as you can. Click a piece, then the piece it should jump over.")

    def _forget_selection(self) -> None:
        self._selected = None

    def _click(self, cell: Cell) -> None:
        start, self._selected = self._selected, None
        self._written = {}
        if start == cell:
            self.say(f"Put down the piece at {cell}. Click another.")
        elif start is not None:
            self._move(start, cell)
        elif (
            self._holds(cell) or "is_valid" in self.learner_code
        ):  # an empty start is for their rule to refuse
            self._selected = cell
            self.say(f"Picked up {cell}. Now click the piece to jump over, or the cell to land on.")
        else:
            self._refuse(cell, broken_rule(Fault.START_EMPTY, cell, cell))

    def _move(self, start: Cell, clicked: Cell) -> None:
        down, across = clicked[0] - start[0], clicked[1] - start[1]
        over = clicked
        if not self._holds(clicked) and {abs(down), abs(across)} <= {0, 2}:  # they chose where to land
            over = (start[0] + down // 2, start[1] + across // 2)
        fault = stratagem.find_fault(self.board, start, over)
        allowed = self.learner_code.decide("is_valid", fault is None, self.board, start, over)
        move = f"{start} over {over}"
        if fault is None and allowed:
            self._jump(start, over)
            if not self._tell_ending():
                self.say(f"Jumped {move}, and landed on {stratagem.landing(start, over)}.", "good")
        elif fault is None:
            valid = "it jumps a neighbour in a straight line into an empty cell"
            self._refuse(clicked, f"Your rule refuses {move}, but the real rules disagree: {valid}.")
        elif allowed:
            self._jump(start, over)
            why = broken_rule(fault, start, over)
            self.say(f"Your rule allows {move}, but the real rules disagree. {why}", "bad")
        else:
            why = broken_rule(plainest_fault(self.board, start, over) or fault, start, over)
            if self._is_another_choice(start, clicked):
                self._selected = clicked
                self.say(f"Picked up {clicked} instead, since {start} can't jump over it. {why}")
            else:
                self._refuse(clicked, f"You can't jump {move}. {why}")

    def _is_another_choice(self, start: Cell, clicked: Cell) -> bool:
        """A piece that is out of reach, or that has a move of its own, is taken as a change of mind."""
        is_neighbour = abs(clicked[0] - start[0]) + abs(clicked[1] - start[1]) == 1
        can_move = any(mover == clicked for mover, _ in stratagem.legal_moves(self.board))
        return self._holds(clicked) and (can_move or not is_neighbour)

    def _jump(self, start: Cell, over: Cell) -> None:
        """Not stratagem.jump: the learner's rule may have allowed a move that it would refuse."""
        written, end = {start: False, over: False}, stratagem.landing(start, over)
        if stratagem.is_on_board(end):
            written[end] = True
        self._write(written)

    def _refuse(self, cell: Cell, message: object) -> None:
        self.highlight(cell, Look("refused", ("lb-refused",)))
        self.say(message, "bad")

    def _tell_ending(self) -> bool:
        if over := self._is_over():
            ending = Message("stratagem.ending", left=self._left(), best=self._best)
            if self._is_known_best():
                self.say(ending, "won")
            elif self._show_best.value:
                self.say(ending)
            else:
                self.say(f"No move is left, and {self._left()} pieces remain. Can it be done with fewer?")
        return over

    def _hint(self) -> None:
        self._selected = None
        move = solvers.stratagem.best_move(self.board)
        if move is None:
            self._tell_ending()
            return
        start, over = move
        self._hinted = [start, over]
        self._highlights = {start: Look("hint", ("lb-hinted",)), over: Look("to be jumped", ("lb-victim",))}
        self._highlights[stratagem.landing(start, over)] = Look("landing cell", ("lb-target",))
        fewest = solvers.stratagem.fewest_pieces(self.board)
        then = f"You can still finish with {count_of(fewest, 'piece')}."
        if fewest > self._best:
            then = f"The best from here is {fewest} pieces; undo to reach {self._best}."
        self.say(f"Try {start} over {over}. {then if self._show_best.value else ''}".strip(), "hint")

    def _tell_outlook(self) -> None:
        if self._tell_ending():
            return
        fewest = solvers.stratagem.fewest_pieces(self.board)
        if not self._show_best.value:
            if fewest <= self._best:
                self.say("Yes: the best possible can still be reached.", "good")
            else:
                self.say("No: the best possible is out of reach from here. Try Undo.", "bad")
        elif fewest <= self._best:
            self.say(f"Yes, this can still be won: you can get down to {count_of(fewest, 'piece')}.", "good")
        else:
            self.say(f"No: the best from here is {fewest} pieces, not {self._best}. Try Undo.", "bad")

    def _holds(self, cell: Cell) -> bool:
        return bool(self.board[cell[0]][cell[1]])

    def _left(self) -> int:
        return stratagem.count_pieces(self.board)

    def _is_over(self) -> bool:
        return not stratagem.legal_moves(self.board)

    def _score(self) -> dict[str, object]:
        best = self._best if self._show_best.value else "?"
        return {"Pieces left": self.learner_code.count(self._left(), self.board), "Best possible": best}

    def _looks(self) -> Callable[[Cell], Look]:
        moves = stratagem.legal_moves(self.board)
        targets = {stratagem.landing(start, over) for start, over in moves if start == self._selected}
        won = not moves and self._is_known_best()

        def look_of(cell: Cell) -> Look:
            look = Look("empty", ("lb-hole",))
            if self._holds(cell):
                look = Look("piece", ("lb-peg", "lb-winner") if won else ("lb-peg",))
            if cell == self._selected:
                return Look(f"{look.spoken}, picked up", (*look.classes, "lb-selected"))
            return Look("empty, landing cell", ("lb-hole", "lb-target")) if cell in targets else look

        return look_of

    def _symbol(self, value: object) -> str:
        return "●" if value else ""


def _read_position(empty: Any, position: Any) -> tuple[str, stratagem.Board]:
    """The preset's name and the given board that StratagemGame's arguments stand for."""
    if empty is not None:
        if position is not None:
            raise UserError("Give either empty= or position=, not both.")
        try:
            return GIVEN, stratagem.new_board(empty)
        except ValueError as error:
            raise UserError(str(error)) from None
    if position is None or isinstance(position, str):
        name = _RANDOM if position is None else position
        check_choice("A named position", name, [_RANDOM, *_PRESETS])
        return name, []
    rows = position if isinstance(position, list | tuple) else []
    shaped = len(rows) == 4 and all(isinstance(row, list | tuple) and len(row) == 4 for row in rows)
    if not shaped or any(value not in (True, False) for row in rows for value in row):
        raise UserError("A board given as position must have 4 rows of 4 cells, each True or False.")
    return GIVEN, [[bool(value) for value in row] for row in rows]
