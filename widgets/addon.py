"""Something that a lesson adds to a game, usually to show the learner's own code at work."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING, Any

import ipywidgets as w

from loopboard.drawing import with_code
from loopboard.errors import UserError

from .grid import Cell, Look

if TYPE_CHECKING:
    from .game import Game


class Addon:
    """Until the learner has an answer, each add-on does the job itself."""

    part = ""  # its name in an exercise's `plays`
    needs_margin = False  # a ring of squares past the edge
    allows_unsafe = False

    def __init__(self, game: Game) -> None:
        self.game = game
        self.view: w.Widget | None = None  # goes beside the board

    def reset(self) -> None:
        """A new game is about to begin."""

    def takes_click(self, cell: Cell) -> bool:
        """True keeps the click from the game."""
        return False

    def repaint(self) -> dict[Cell, Look]:
        """Bring the view up to date, and give any marks for the board."""
        return {}

    @property
    def is_theirs(self) -> bool:
        return self.part in self.game._parts

    def ask(self, real: Any, *arguments: object) -> tuple[Any, str]:
        """The learner's result, or else the real one; and what went wrong, if anything."""
        try:
            return (self.game._parts.call(self.part, *arguments) if self.is_theirs else real), ""
        except UserError as error:
            return None, str(error)


def side_html(heading: str, text: str, trouble: str = "") -> str:
    note = f'<p class="lb-differs">{with_code(trouble)}</p>' * bool(trouble)
    return f"<b>{escape(heading)}</b><pre>\n{escape(text[:3000]) or ' '}</pre>{note}"
