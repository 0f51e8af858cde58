"""Angry Queens on the button grid."""

from collections.abc import Callable
from html import escape
from typing import Any

from loopboard import solvers
from loopboard.errors import UserError
from loopboard.phrases import count_of, direction, explain_attack, listed, reaches
from loopboard.rules import queens

from . import queens_addons
from . import queens_setup as setup
from .game import GIVEN, Board, Game, check_choice, check_switches, refuse_extras
from .grid import Cell, Look
from .parts import Offers, Parts

_STROKES = {(0, 1): "lb-across", (1, 0): "lb-down", (1, 1): "lb-falling", (1, -1): "lb-rising"}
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


def attack_marks(cell: Cell, attacker: Cell) -> dict[Cell, Look]:
    """The attacker, and a stroke through each square between."""
    down, across = direction(cell, attacker)
    stroke = Look("", (_STROKES.get((down, across)) or _STROKES[-down, -across],))
    between = range(1, max(abs(attacker[0] - cell[0]), abs(attacker[1] - cell[1])))
    marks = {(cell[0] + down * i, cell[1] + across * i): stroke for i in between}
    return marks | {attacker: Look("attacking", ("lb-attacker",))}


class QueensGame(Game):
    """Angry Queens on an n x n board, for n from 4 to 20. docs/games.md describes each argument."""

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
        is_safe: Callable[[Board, int, int], Any] | None = None,
        new_board: Callable[[int], Any] | None = None,
        count: Callable[[Board], Any] | None = None,
        **unknown: object,
    ) -> None:
        refuse_extras(QueensGame, unnamed, unknown)
        check_switches(shade=shade, show_code=show_code, show_calls=show_calls, large=large)
        check_choice("piece", piece, list(setup.PIECES))
        if show_calls and piece != "queen":
            raise UserError("show_calls works with queens only: loopboard.rules has no rooks or bishops.")
        size, preset, given = setup.read_position(n, position, piece)
        super().__init__(Parts("queens", _OFFERS, using, is_safe=is_safe, new_board=new_board, count=count))
        self._addons = [kind(self) for kind in queens_addons.FOR_PARTS if kind.part in self._parts.exercises]
        self._addons += [queens_addons.Calls(self)] if show_calls else []
        self._piece, self._given = piece, given
        self._title = f"Angry {piece.title()}s"
        presets = [GIVEN] * (preset == GIVEN) + setup.preset_names(piece)
        self._size = self._choice("N", list(setup.SIZES), size, self._resize)
        self._preset = self._choice("Start", presets, preset, self._new_game)
        self._given_size = size
        self._shade = self._switch("Shade attacked squares", shade, self._repaint)
        self._assemble([self._size, self._preset], [self._shade], show_code, large)

    def _resize(self) -> None:
        if self._preset.value == GIVEN and self._size.value != self._given_size:
            self._preset.value = setup.EMPTY  # starts the new game
        else:
            self._new_game()

    def _start(self) -> None:
        if self._preset.value == GIVEN:
            self._size.value = self._given_size
        n, preset = self._size.value, self._preset.value
        self.board, problem = self._parts.board(queens.new_board(n), n)
        for row, col in self._given if preset == GIVEN else setup.preset(preset, n, self._piece):
            self.board[row][col] = queens.QUEEN
        if problem:
            self._say(problem, "bad")
        elif self._is_over():
            self._tell_ending()
        else:
            goal = f"Place {n} {self._piece}s so that none attacks another."
            self._say(f"{goal} Click a square to place one; click again to remove it.")

    def _click(self, cell: Cell) -> None:
        row, col = cell
        self._written = {}
        if self.board[row][col] == queens.QUEEN:
            self._remember({cell: queens.EMPTY})
            queens.take_turn(self.board, row, col)
            self._say(f"Removed the {self._piece} at {cell}.")
            return
        attackers = self._attackers(cell)
        allowed = self._parts.decide("is_safe", not attackers, self.board, row, col)
        why = self._show_attack(cell, attackers)
        anywhere = any(addon.allows_unsafe for addon in self._addons)
        if allowed or anywhere:
            self._remember({cell: queens.QUEEN})
            self.board[row][col] = queens.QUEEN
        if anywhere and attackers:
            self._say(
                f"Placed a {self._piece} at {cell}, though she can't stay if you want to win: {why}.", "hint"
            )
        elif allowed and attackers:
            self._say(f"Your rule says {cell} is safe, but the real rules disagree: {why}.", "bad")
        elif attackers:
            self._marks[cell] = Look("not safe", ("lb-refused",))
            self._say(f"{cell} is not safe: {why}.", "bad")
        elif not allowed:
            self._marks[cell] = Look("refused", ("lb-refused",))
            why = f"no {self._piece} attacks it"
            self._say(f"Your rule says {cell} is not safe, but the real rules disagree: {why}.", "bad")
        elif len(self._standing()) >= len(self.board):
            self._tell_ending()
        else:
            self._say(f"Placed a {self._piece} at {cell}.", "good")

    def _show_attack(self, cell: Cell, attackers: list[Cell]) -> str:
        """Draw each line of attack, and put them in words."""
        for attacker in attackers:
            self._marks |= attack_marks(cell, attacker)
        reasons = [explain_attack(cell, attacker, self._piece) for attacker in attackers]
        return listed(reasons if len(reasons) <= 2 else [reasons[0], f"so do {len(reasons) - 1} more"])

    def _tell_ending(self) -> None:
        if not self._tell_clash():
            placed = count_of(len(self._standing()), self._piece)
            self._say(f"Awesome! You won! {placed} stand, and none attacks another.", "won")

    def _tell_clash(self) -> bool:
        """Two pieces can attack each other only under the learner's own rule or board."""
        for cell in reversed(self._oldest_first()):
            if attackers := self._attackers(cell):
                why = self._show_attack(cell, attackers)
                self._marks[cell] = Look("hint", ("lb-hinted",))
                self._say(f"By the real rules this can't win. Remove {cell}: {why}.", "bad")
                return True
        return False

    def _hint(self) -> None:
        if self._is_over():
            self._tell_ending()
        elif not self._tell_clash():
            missing = setup.missing_squares(self.board, self._piece)
            if missing:
                cell = missing[0]
                self._say(f"Try {cell}: the game can be won with a {self._piece} there.", "hint")
            else:
                cell = solvers.queens.queen_to_remove(self.board, self._oldest_first())
                self._say(f"This position can't be won. Remove the queen at {cell}.", "hint")
            self._marks[cell] = Look("hint", ("lb-hinted",))

    def _tell_outlook(self) -> None:
        if self._is_over():
            self._tell_ending()
        elif not self._tell_clash():
            if missing := setup.missing_squares(self.board, self._piece):
                self._say(f"Yes, this can still be won: there is room for {len(missing)} more.", "good")
            else:
                self._say("No, this can't be won as it stands. Remove a queen, or ask for a hint.", "bad")

    def _standing(self) -> list[Cell]:
        return queens.find_queens(self.board)

    def _oldest_first(self) -> list[Cell]:
        def last_seen_empty(cell: Cell) -> int:
            turns = (i for i, board in enumerate(self._past) if board[cell[0]][cell[1]] != queens.QUEEN)
            return max(turns, default=-1)

        return sorted(self._standing(), key=last_seen_empty)

    def _attackers(self, cell: Cell) -> list[Cell]:
        return [at for at in queens.attackers(self.board, *cell) if reaches(self._piece, at, cell)]

    def _is_over(self) -> bool:
        standing = self._standing()
        return len(standing) >= len(self.board) and not any(map(self._attackers, standing))

    def _score(self) -> str:
        placed = escape(self._parts.count(len(self._standing()), self.board))
        return f"{self._piece.title()}s placed: <b>{placed} of {len(self.board)}</b>"

    def _looks(self) -> Callable[[Cell], Look]:
        standing = set(self._standing())
        piece = Look(self._piece, (f"lb-{self._piece}", *["lb-winner"] * self._is_over()))
        return lambda cell: piece if cell in standing else Look("empty")

    def _hatched(self) -> set[Cell]:
        standing = self._standing() if self._shade.value else []
        squares = setup.squares_of(len(self.board))
        return {cell for at in standing for cell in squares if reaches(self._piece, at, cell)} - {*standing}

    def _symbol(self, value: object) -> str:
        return setup.PIECES[self._piece] if value == queens.QUEEN else ""
