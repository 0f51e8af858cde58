"""Angry Queens on the button grid."""

from collections.abc import Callable
from typing import Any

from loopboard.drawing import Cell
from loopboard.errors import UserError
from loopboard.games.geometry import squares_of
from loopboard.games.queens import positions
from loopboard.games.queens.pieces import QUEEN, piece_named
from loopboard.phrases import count_of, listed
from loopboard.rules import queens

from ...base.grid import Look
from ..arguments import check_switches, refuse_extras
from ..game import GIVEN, Game
from ..learner_code import LearnerCode, Offers
from . import addons, looks
from .arguments import SIZES, read_position

_OFFERS: Offers = {
    "is_safe": lambda board, row, col: {"board": board, "row": row, "col": col},
    "new_board": lambda n: {"n": n, "rows": n, "cols": n},
    "count": lambda board: {"board": board},
    "is_on_board": lambda n, row, col: {"n": n, "row": row, "col": col},
    "lights": lambda n, row, col: {"n": n, "row": row, "col": col},
    "count_row": lambda line: {"line": line},
    "size": dict,
    "show": lambda board: {"board": board},
}


class QueensGame(Game):
    """Angry Queens on an n x n board, for n from 4 to 20. docs/games.md describes each argument."""

    _stylesheets = (*Game._stylesheets, looks.STYLESHEET)

    def __init__(
        self,
        n: int | None = None,
        *unnamed: object,
        using: object = None,
        position: object = None,
        piece: str = "queen",
        shade: bool = False,
        show_code: bool = False,
        show_calls: bool = False,
        large: bool = False,
        is_safe: Callable[[queens.Board, int, int], Any] | None = None,
        new_board: Callable[[int], Any] | None = None,
        count: Callable[[queens.Board], Any] | None = None,
        **unknown: object,
    ) -> None:
        refuse_extras(QueensGame, unnamed, unknown)
        check_switches(shade=shade, show_code=show_code, show_calls=show_calls, large=large)
        self._piece = piece_named(piece)
        if show_calls and self._piece is not QUEEN:
            raise UserError(f"show_calls works with queens only: loopboard.rules has no {piece}s.")
        self._given_size, preset, self._given = read_position(n, position, self._piece)
        super().__init__(
            LearnerCode("queens", _OFFERS, using, is_safe=is_safe, new_board=new_board, count=count)
        )
        self._addons = [kind(self) for kind in addons.FOR_PARTS if kind.part in self.learner_code.exercises]
        if addons.SizeAsker.part in self.learner_code.exercises:
            self._addons.append(addons.SizeAsker(self, self._start_with_size))
        if show_calls:
            self._addons.append(addons.Calls(self))
        self._title = f"Angry {piece.title()}s"
        self._size = self.make.choice("N", list(SIZES), self._given_size, self._resize)
        self._preset = self._start_menu(positions.preset_names(self._piece), preset)
        self._shade = self.make.switch("Shade attacked squares", shade, self._repaint)
        self._assemble([self._size, self._preset, self._shade], show_code, large)

    def _resize(self) -> None:
        if self._preset.value == GIVEN and self._size.value != self._given_size:
            self._preset.value = positions.EMPTY  # starts the new game
        else:
            self._new_game()

    def _start_with_size(self, n: int) -> None:
        self._size.value = n
        self._new_game()

    def _start(self) -> None:
        if self._preset.value == GIVEN:
            self._size.value = self._given_size
        n, preset = self._size.value, self._preset.value
        self.board, problem = self.learner_code.board(queens.new_board(n), n)
        for row, col in self._given if preset == GIVEN else positions.preset(preset, n, self._piece):
            self.board[row][col] = queens.QUEEN
        if problem:
            self.say(problem, "bad")
        elif self._is_over():
            self._tell_ending()
        else:
            goal = f"Place {n} {self._piece.name}s so that none attacks another."
            self.say(f"{goal} Click a square to place one; click again to remove it.")

    def _click(self, cell: Cell) -> None:
        (row, col), name = cell, self._piece.name
        self._written = {}
        if self.board[row][col] == queens.QUEEN:
            self._write({cell: queens.EMPTY})
            self.say(f"Removed the {name} at {cell}.")
            return
        attackers = self._attackers(cell)
        allowed = self.learner_code.decide("is_safe", not attackers, self.board, row, col)
        why = self._show_attack(cell, attackers)
        anywhere = any(addon.allows_any_move for addon in self._addons)
        if allowed or anywhere:
            self._write({cell: queens.QUEEN})
        if anywhere and attackers:
            self.say(f"Placed a {name} at {cell}, though she can't stay if you want to win: {why}.", "hint")
        elif allowed and attackers:
            self.say(f"Your rule says {cell} is safe, but the real rules disagree: {why}.", "bad")
        elif attackers:
            self.highlight(cell, Look("not safe", ("lb-refused",)))
            self.say(f"{cell} is not safe: {why}.", "bad")
        elif not allowed:
            self.highlight(cell, Look("refused", ("lb-refused",)))
            self.say(
                f"Your rule says {cell} is not safe, but the real rules disagree: no {name} attacks it.",
                "bad",
            )
        elif len(self._standing()) >= len(self.board):
            self._tell_ending()
        else:
            self.say(f"Placed a {name} at {cell}.", "good")

    def _show_attack(self, cell: Cell, attackers: list[Cell]) -> str:
        """Draw each line of attack, and put them in words."""
        for attacker in attackers:
            self._highlights |= looks.attack_looks(cell, attacker)
        reasons = [str(self._piece.attack(cell, attacker)) for attacker in attackers]
        return listed(reasons if len(reasons) <= 2 else [reasons[0], f"so do {len(reasons) - 1} more"])

    def _tell_ending(self) -> None:
        if not self._tell_clash():
            placed = count_of(len(self._standing()), self._piece.name)
            self.say(f"Awesome! You won! {placed} stand, and none attacks another.", "won")

    def _tell_clash(self) -> bool:
        """Two pieces can attack each other only under the learner's own rule or board."""
        for cell in reversed(self._oldest_first()):
            if attackers := self._attackers(cell):
                why = self._show_attack(cell, attackers)
                self._point_at(cell)
                self.say(f"By the real rules this can't win. Remove {cell}: {why}.", "bad")
                return True
        return False

    def _hint(self) -> None:
        if self._is_over():
            self._tell_ending()
        elif not self._tell_clash():
            if missing := self._missing_squares():
                cell = missing[0]
                self.say(f"Try {cell}: the game can be won with a {self._piece.name} there.", "hint")
            else:
                cell = positions.piece_to_remove(len(self.board), self._oldest_first(), self._piece)
                self.say(f"This position can't be won. Remove the {self._piece.name} at {cell}.", "hint")
            self._point_at(cell)

    def _point_at(self, cell: Cell) -> None:
        self._hinted = [cell]
        self.highlight(cell, Look("hint", ("lb-hinted",)))

    def _tell_outlook(self) -> None:
        if self._is_over():
            self._tell_ending()
        elif not self._tell_clash():
            if missing := self._missing_squares():
                self.say(f"Yes, this can still be won: there is room for {len(missing)} more.", "good")
            else:
                advice = f"Remove a {self._piece.name}, or ask for a hint."
                self.say(f"No, this can't be won as it stands. {advice}", "bad")

    def _missing_squares(self) -> list[Cell]:
        return positions.missing_squares(len(self.board), self._standing(), self._piece)

    def _standing(self) -> list[Cell]:
        return queens.find_queens(self.board)

    def _oldest_first(self) -> list[Cell]:
        def last_seen_empty(cell: Cell) -> int:
            turns = (i for i, board in enumerate(self._past) if board[cell[0]][cell[1]] != queens.QUEEN)
            return max(turns, default=-1)

        return sorted(self._standing(), key=last_seen_empty)

    def _attackers(self, cell: Cell) -> list[Cell]:
        return self._piece.attackers(self._standing(), cell)

    def _is_over(self) -> bool:
        standing = self._standing()
        return len(standing) >= len(self.board) and not any(map(self._attackers, standing))

    def _score(self) -> dict[str, object]:
        placed = self.learner_code.count(len(self._standing()), self.board)
        return {f"{self._piece.name.title()}s placed": f"{placed} of {len(self.board)}"}

    def _looks(self) -> Callable[[Cell], Look]:
        standing, piece = set(self._standing()), looks.piece_look(self._piece, self._is_over())
        return lambda cell: piece if cell in standing else Look("empty")

    def _hatched(self) -> set[Cell]:
        if not self._shade.value:
            return set()
        standing = self._standing()
        return {cell for cell in squares_of(len(self.board)) if not self._piece.can_join(standing, cell)} - {
            *standing
        }

    def _symbol(self, value: object) -> str:
        return self._piece.symbol if value == queens.QUEEN else ""
