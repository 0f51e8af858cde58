"""What the lessons add to Angry Queens."""

import copy
import re
from collections.abc import Callable
from typing import Any

import ipywidgets as w

from loopboard.drawing import Cell, board_text
from loopboard.errors import UserError
from loopboard.phrases import count_of
from loopboard.rules import queens
from loopboard.running.values import describe

from ...base.controls import show
from ...base.grid import Look
from ..addon import Addon, Host, show_beside
from .arguments import SIZES


class EdgeTest(Addon):
    part, needs_margin = "is_on_board", True

    def takes_click(self, cell: Cell) -> bool:
        game, n = self.game, len(self.game.board)
        real = queens.is_on_board(game.board, *cell)
        allowed = game.learner_code.decide(self.part, real, n, *cell)
        if allowed and real:
            return False
        game.highlight(cell, Look("refused", ("lb-refused",)))
        if real:
            game.say(f"Your test says {cell} is off the board, but it is on it.", "bad")
        elif allowed:
            fate = "stop with an IndexError" if n in cell else f"put the queen on {cell[0] % n, cell[1] % n}"
            game.say(f"Your test lets {cell} through, but it is off the board. Python would {fate}.", "bad")
        elif self.is_theirs:
            game.say(f"Your test is right: {cell} is off the board.", "good")
        else:
            game.say(f"{cell} is off the board: rows and columns go from 0 to {n - 1}.", "bad")
        return True


class Lights(Addon):
    part = "lights"

    def __init__(self, game: Host) -> None:
        super().__init__(game)
        self.view = game.make.html(classes="lb-side")

    def reset(self) -> None:
        self._clicked: Cell | None = None

    def takes_click(self, cell: Cell) -> bool:
        self._clicked = cell
        return False

    def repaint(self) -> dict[Cell, Look]:
        heading = "Your loop printed" if self.is_theirs else "The loop printed"
        if self._clicked is None:
            show_beside(self.view, heading, "(click a square)")
            return {}
        (row, col), n = self._clicked, len(self.game.board)
        real = [f"{row} {c}" for c in range(n)] + [f"{r} {col}" for r in range(n)]
        printed, trouble = self.ask("\n".join(real), n, row, col)
        text, lit = str(printed or ""), {}
        for line in filter(str.strip, text.splitlines()):
            numbers = [int(found[:9]) for found in re.findall(r"-?\d+", line)]
            if len(numbers) != 2:
                trouble = (
                    trouble or "A line lights a square only if it holds two numbers: a row and a column."
                )
            elif not queens.is_on_board(self.game.board, *numbers):
                trouble = trouble or f"{tuple(numbers)} is off the board."
            else:
                lit[numbers[0], numbers[1]] = Look("lit", ("lb-lit",))
        show_beside(self.view, f"For {row, col}, {heading.lower()}", text, trouble)
        return lit


class RowCounts(Addon):
    part, allows_any_move = "count_row", True  # with one queen to a row there is little to count

    def __init__(self, game: Host) -> None:
        super().__init__(game)
        self.view = game.make.html(classes="lb-code")

    def repaint(self) -> dict[Cell, Look]:
        notes, trouble = [], ""
        for line in self.game.board:
            real = line.count(queens.QUEEN)
            # After one failure the other rows are spared: an endless loop would be waited for each time.
            theirs, trouble = (None, trouble) if trouble else self.ask(real, line)
            if trouble:
                notes.append("?")
            elif type(theirs) is int and theirs == real:
                notes.append(count_of(real, "queen"))
            else:
                notes.append(f"✗ {describe(theirs):.8} (really {real})")
        self.game.note_rows(notes)
        if trouble:
            show_beside(self.view, "Your count", trouble.replace("`", ""))
        else:
            show(self.view, "")
        return {}


class SizeAsker(Addon):
    """The learner's loop can't wait between clicks, so it is run again on all the lines typed so far."""

    part = "size"

    def __init__(self, game: Host, start_with_size: Callable[[int], None]) -> None:
        super().__init__(game)
        self._start_with_size = start_with_size
        self._typed: list[str] = []
        self._screen = game.make.html()
        self._field = game.make.widget(w.Text, "lb-named-field", description="Size")
        enter = game.make.button("Enter", self._enter, "lb-key-enter lb-primary")
        self.view = game.make.box("lb-side", self._screen, game.make.box("lb-row", self._field, enter))
        show_beside(self._screen, "Choose the size", "Type below. Try:\n3, then four, then 6")

    def _enter(self) -> None:
        typed, self._typed = [*self._typed, self._field.value], []
        self._field.value = ""
        try:
            size = self._converse(typed)
        except UserError as error:
            self.game.say(str(error), "bad")
            return
        whose, valid = "Your loop" if self.is_theirs else "The loop", _as_size(typed[-1])
        if size is None:
            self._typed = typed
            if valid:
                self.game.say(f"{whose} asks again, though that is a valid size.", "bad")
            else:
                self.game.say(f"{whose} asks again.")
        elif type(size) is not int or size != valid:
            fault = "a size must be a whole number above 3" if not valid else f"you typed {valid}"
            self.game.say(f"Your loop ended with `{describe(size)}`, but {fault}.", "bad")
        elif size not in SIZES:
            self.game.say(f"{whose} rightly accepted {size}, but the buttons only go up to {SIZES[-1]}.")
        else:
            self._start_with_size(size)
            self.game.say(f"{whose} accepted {size}. Now place {size} queens.", "good")

    def _converse(self, typed: list[str]) -> Any:
        """The size, or None while the loop is still asking."""
        if not self.is_theirs:
            size = _as_size(typed[-1])
            screen = "".join(f"How many queens? {line}\n" for line in typed)
            if not size:
                screen += "How many queens? "
            show_beside(self._screen, "The loop", screen)
            return size
        run = self.game.learner_code.run(self.part, typed=typed)
        show_beside(self._screen, "Your loop", run.screen)
        if run.error and run.error.kind == "out-of-input":
            return None
        return self.game.learner_code.value_of(self.part, run)


def _as_size(line: str) -> int | None:
    try:
        return int(line) if int(line) > 3 else None
    except ValueError:
        return None


class Echo(Addon):
    part = "show"

    def __init__(self, game: Host) -> None:
        super().__init__(game)
        self.view = game.make.html(classes="lb-side")

    def repaint(self) -> dict[Cell, Look]:
        real = board_text(self.game.board)
        printed, trouble = self.ask(real, self.game.board)
        heading = "Your printer" if self.is_theirs else "The board, printed"
        show_beside(self.view, heading, str(printed or "").rstrip(), trouble)
        return {}


class Calls(Addon):
    """Each click as calls into loopboard.rules, which are really made, on a copy of the board."""

    def __init__(self, game: Host) -> None:
        super().__init__(game)
        self.view = game.make.html(classes="lb-side")

    def reset(self) -> None:
        self._clicks: list[str] = []

    def takes_click(self, cell: Cell) -> bool:
        board, (row, col) = copy.deepcopy(self.game.board), cell
        outcome = queens.take_turn(board, row, col)
        lines = [f">>> queens.take_turn(board, {row}, {col})", str(outcome)]
        if outcome is queens.Outcome.UNSAFE:
            lines += [f">>> queens.attackers(board, {row}, {col})", str(queens.attackers(board, row, col))]
        else:
            lines += [">>> queens.is_won(board)", str(queens.is_won(board))]
        self._clicks = [*self._clicks[-2:], "\n".join(lines)]
        return False

    def repaint(self) -> dict[Cell, Look]:
        start = f">>> board = queens.new_board({len(self.game.board)})"
        show_beside(self.view, "Calls into loopboard.rules", "\n\n".join(self._clicks or [start]))
        return {}


FOR_PARTS: list[type[Addon]] = [EdgeTest, Lights, RowCounts, Echo]
