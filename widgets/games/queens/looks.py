"""How pieces and their attacks look on the button grid."""

from loopboard.drawing import Cell
from loopboard.games.geometry import direction
from loopboard.games.queens.pieces import Piece, squares_between

from ...base.grid import Look

STYLESHEET = "widgets.games.queens/queens.css"
_STROKES = {(0, 1): "lb-across", (1, 0): "lb-down", (1, 1): "lb-falling", (1, -1): "lb-rising"}


def piece_look(piece: Piece, has_won: bool) -> Look:
    return Look(piece.name, ("lb-piece", "lb-winner") if has_won else ("lb-piece",), piece.symbol)


def attack_looks(square: Cell, attacker: Cell) -> dict[Cell, Look]:
    """The attacker, and a stroke through each square between."""
    down, across = direction(square, attacker)
    stroke = Look("", (_STROKES.get((down, across)) or _STROKES[-down, -across],))
    looks = dict.fromkeys(squares_between(square, attacker), stroke)
    return looks | {attacker: Look("attacking", ("lb-attacker",))}
