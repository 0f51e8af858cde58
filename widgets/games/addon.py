"""Something that a lesson adds to a game, usually to show the learner's own code at work."""

from typing import Any, Protocol

import ipywidgets as w

from loopboard.drawing import Cell
from loopboard.errors import UserError
from loopboard.templating import macros

from ..base.controls import Controls, show
from ..base.grid import Look
from .learner_code import LearnerCode


class Host(Protocol):
    """All that an add-on may use of its game."""

    board: list[list[Any]]
    make: Controls
    learner_code: LearnerCode

    def say(self, message: object, tone: str = "info") -> None: ...

    def highlight(self, cell: Cell, look: Look) -> None: ...

    def note_rows(self, notes: list[str]) -> None: ...


class Addon:
    """Until the learner has an answer, each add-on does the job itself."""

    part = ""  # its name in an exercise's `plays`
    needs_margin = False  # a ring of squares past the edge
    allows_any_move = False
    view: w.Widget | None = None  # goes beside the board

    def __init__(self, game: Host) -> None:
        self.game = game

    def reset(self) -> None:
        """A new game is about to begin."""

    def takes_click(self, cell: Cell) -> bool:
        """True keeps the click from the game."""
        return False

    def repaint(self) -> dict[Cell, Look]:
        """Bring the view up to date, and give any highlights for the board."""
        return {}

    @property
    def is_theirs(self) -> bool:
        return self.part in self.game.learner_code

    def ask(self, real: Any, *arguments: object) -> tuple[Any, str]:
        """The learner's result, or else the real one; and what went wrong, if anything."""
        try:
            return (self.game.learner_code.call(self.part, *arguments) if self.is_theirs else real), ""
        except UserError as error:
            return None, str(error)


def show_beside(view: w.HTML, heading: str, text: str, trouble: str = "") -> None:
    show(view, macros("widgets.games/game.html").beside(heading, text, trouble))
