"""The button game for rules that someone else has written."""

import copy
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as w

from loopboard.course import workspace
from loopboard.drawing import Cell, Highlight, board_html, board_text
from loopboard.errors import UserError
from loopboard.gridgame.appearance import Appearance, appearance_of, failure
from loopboard.gridgame.rules import Rules, fault_in
from loopboard.phrases import shortened
from loopboard.wording import Message

from ...base.controls import set_class, show
from ...base.grid import Look, width_of
from ..addon import show_beside
from ..arguments import check_switches, refuse_extras
from ..game import Cells, Game
from .stand_ins import StandIns

_MOST_SAID = 400
_MOST_ALIKE = 5  # labels of up to this many letters are all drawn in one size


class GridGame(Game):
    """`rules` has `new_board()` and `click(board, row, col)`. docs/gridgame.md gives the rest."""

    _stylesheets = (*Game._stylesheets, "widgets.games.grid/grid_game.css")

    def __init__(
        self,
        rules: object = None,
        *unnamed: object,
        using: object = None,
        show_code: bool = False,
        large: bool = False,
        **unknown: object,
    ) -> None:
        refuse_extras(GridGame, unnamed, unknown)
        check_switches(show_code=show_code, large=large)
        self._rules = Rules(_file_named(rules) if isinstance(rules, str | os.PathLike) else rules)
        self._stand_ins = StandIns(self._rules, using)
        self._stand_ins.renew()
        self._printed = ""
        self._next_board: Cells | None = self._new_board()  # before any widget is made, as it may fail
        super().__init__(self._stand_ins.learner_code)
        self.add_class("lb-grid-game")
        self._title = self._rules.title
        self._seen: Appearance | None = None
        self._said: object = ""  # by the rules, about the last move
        self._was_edited = self._was_restarted = False
        self._action_buttons: dict[str, w.Button] = {}
        self._last_pressed = ""
        self._action_row = self.make.box("lb-row lb-actions")
        self._printed_view = self.make.html(classes="lb-code")
        self._assemble([], show_code, large)

    def _helpers(self) -> dict[str, Callable[[], None]]:
        return {}

    def _own_buttons(self) -> list[w.Widget]:
        return [self._action_row]

    def _own_views(self) -> list[w.Widget]:
        return [self._printed_view]

    def _play_on(self, hinted: list[Cell]) -> None:
        """The rules' button that was last pressed, or else their first."""
        names = list(self._rules.actions)
        if names:
            self._press(self._last_pressed if self._last_pressed in names else names[0])
        else:
            self.say("There is nothing to redo.")

    def _catch_up(self) -> None:
        """With the learner's latest file and answers."""
        self._printed = ""
        self._stand_ins.renew()
        if self._rules.refresh():
            self._was_edited = True
            self._title = self._rules.title
            show(self._title_view, self._title)

    def _new_board(self) -> Cells:
        outcome = self._rules.call(self._rules.function("new_board"), [()])
        self._printed, (board,) = outcome.printed, outcome.results
        if outcome.why:
            raise UserError(failure("new_board", outcome, self._rules))
        if board is None:
            raise UserError(Message("grid.no-board"))
        if fault := fault_in(board):
            raise UserError(Message("grid.bad-new-board", why=fault))
        own: Cells = copy.deepcopy(board)  # `new_board` may give the same list every time
        return own

    def _new_game(self) -> None:
        if self._next_board is None:  # if this fails, the game goes on, with its history
            self._catch_up()
            self._next_board = self._new_board()
        super()._new_game()

    def _restart_if_outdated(self) -> bool:
        """New rules would make nonsense of a board that an older `new_board` made."""
        if not self._rules.has_new_start:
            return False
        self._next_board = self._new_board()
        self._was_restarted = True
        self._new_game()
        return True

    def _start(self) -> None:
        self._rules.has_new_start = False
        self.board[:], self._next_board = self._next_board or [], None
        firsts = [next(i for i, other in enumerate(self.board) if other is row) for row in self.board]
        if shared := [(first, row) for row, first in enumerate(firsts) if first != row]:
            self._tell(Message("grid.shared-rows", first=shared[0][0], second=shared[0][1]), "hint")
        else:
            self._tell(self._rules.text("instructions") or Message("grid.start"))

    def _click(self, cell: Cell) -> None:
        self._catch_up()
        if not self._restart_if_outdated():
            self._move("click", self._rules.function("click"), cell)

    def _press(self, button: str) -> None:
        self._last_pressed = button
        self._catch_up()
        if self._restart_if_outdated():
            return
        if button not in self._rules.actions and self._rules.file:
            self._was_edited = False
            raise UserError(Message("grid.button-gone", file=self._rules.file.path.name, button=button))
        self._move(button, self._rules.actions[button], None)

    def _move(self, name: str, function: Any, cell: Cell | None) -> None:
        """On a copy, so that a move which fails halfway spoils nothing."""
        board, self._written = copy.deepcopy(self.board), {}
        outcome = self._rules.call(function, [(board, *(cell or ()))])
        self._printed, (reply,) = outcome.printed, outcome.results
        if outcome.why:
            raise UserError(Message("grid.put-back", why=failure(name, outcome, self._rules)))
        if fault := fault_in(board):
            raise UserError(Message("grid.put-back", why=Message("grid.spoiled", name=name, why=fault)))
        self._written = self._differences(self.board, board)
        changed = self._written != {}
        if changed:
            self._remember()
            self.board[:] = board
        if isinstance(reply, str) and reply.strip():
            self._said = shortened(reply.strip(), _MOST_SAID)
        if isinstance(reply, list) and not changed:
            self._tell(Message("grid.returned-a-board", name=name), "hint")
        else:
            self._tell(self._said or Message("grid.moved", cell=cell, button=name, changed=changed))

    def _act(self, action: Callable[..., object], *arguments: object) -> None:
        self._seen, self._said = None, ""
        self._stand_ins.renew()
        super()._act(action, *arguments)
        self._review()

    def _tell(self, message: object, tone: str = "info") -> None:
        if self._is_over() and tone == "info":
            message, tone = Message("grid.won", said=self._said), "won"
        if self._was_restarted:
            message = Message("grid.new-start", said=message)
        elif self._was_edited and self._rules.file:
            message = Message("grid.reloaded", file=self._rules.file.path.name, said=message)
        self._was_edited = self._was_restarted = False
        self.say(message, tone)

    def _tell_ending(self) -> None:
        self._tell("")

    def _review(self) -> None:
        """A fault in the learner's code matters more than news of the move."""
        if trouble := self._appearance().trouble:
            self.say(trouble, "bad")
        elif self._stand_ins.disagreement:
            self.say(Message("grid.disagrees", said=self._said, **self._stand_ins.disagreement), "bad")

    def _appearance(self) -> Appearance:
        """Asked for once an action, after the board has changed."""
        if self._seen is None:
            self._seen = appearance_of(self.board, self._rules)
        return self._seen

    def _is_over(self) -> bool:
        return self._appearance().is_won

    def _score(self) -> dict[str, object]:
        return {"Moves": len(self._past)}

    def _looks(self) -> Callable[[Cell], Look]:
        squares = self._appearance().squares
        return lambda cell: Look(squares[cell].spoken, (), squares[cell].text, *squares[cell][2:])

    def _repaint(self) -> None:
        super()._repaint()
        seen = self._appearance()
        widest = min(_MOST_ALIKE, max(width_of(square.text) for square in seen.squares.values()))
        for letters in range(3, _MOST_ALIKE + 1):
            set_class(self, f"lb-widest-{letters}", letters == widest)
        if printed := self._printed + seen.printed:
            show_beside(self._printed_view, "Your rules printed", printed)
        else:
            show(self._printed_view, "")
        for name in self._rules.actions.keys() - self._action_buttons.keys():
            self._action_buttons[name] = self.make.button(name, partial(self._act, self._press, name))
        self._action_row.children = [self._action_buttons[name] for name in self._rules.actions]

    def _texts(self) -> list[list[str]]:
        squares = self._appearance().squares
        return [[squares[r, c].text for c in range(len(row))] for r, row in enumerate(self.board)]

    def _static_board(self) -> str:
        squares = self._appearance().squares.items()
        paints = {cell: Highlight(s.fill, meanings=(s.spoken,), ink=s.ink) for cell, s in squares if s.fill}
        return board_html(self._texts(), paints)

    def _static_text(self) -> str:
        squares = self._appearance().squares
        rows = [
            [text or ("#" if squares[r, c].fill else ".") for c, text in enumerate(row)]
            for r, row in enumerate(self._texts())
        ]
        return f"{self._title}\n{board_text(rows, labelled=True)}"


def _file_named(name: str | os.PathLike[str]) -> Path:
    """A learner's own file, or else the rules that a lesson keeps in its folder `rules`."""
    text, here = os.fspath(name), workspace.current()
    if text.endswith(".py"):
        return here.locate(text)
    if path := here.rules_named(text):
        return path
    raise UserError(Message("grid.no-such-rules", name=text))
