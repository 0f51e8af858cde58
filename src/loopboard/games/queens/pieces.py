"""The pieces that Angry Queens can be played with. The board holds "Q" for each of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from loopboard.errors import UserError
from loopboard.games.geometry import direction, steps_apart
from loopboard.phrases import listed
from loopboard.rules.queens import Square, line_between
from loopboard.wording import Message


@dataclass(frozen=True)
class Piece:
    name: str
    symbol: str
    reaches: Callable[[Square, Square], bool]  # from where it stands, to some other square

    def attackers(self, standing: Iterable[Square], square: Square) -> list[Square]:
        return sorted(at for at in standing if at != square and self.reaches(at, square))

    def can_join(self, standing: Iterable[Square], square: Square) -> bool:
        """Would one more, on this square, neither attack nor be attacked?"""
        return not any(
            at == square or self.reaches(at, square) or self.reaches(square, at) for at in standing
        )

    def attack(self, square: Square, attacker: Square) -> Message:
        return Message("queens.attack", piece=self.name, attacker=attacker, line=line_of(square, attacker))


def _moving_along(*lines: str) -> Callable[[Square, Square], bool]:
    return lambda start, end: line_between(start, end) in lines


QUEEN = Piece("queen", "♛", _moving_along("row", "column", "diagonal"))
PIECES = [
    QUEEN,
    Piece("rook", "♜", _moving_along("row", "column")),
    Piece("bishop", "♝", _moving_along("diagonal")),
]


def piece_named(name: object) -> Piece:
    for piece in PIECES:
        if piece.name == name:
            return piece
    choices = listed([f'"{piece.name}"' for piece in PIECES], "or")
    raise UserError(f"piece must be {choices}, not {name!r}.")


def line_of(square: Square, attacker: Square) -> Message | None:
    """The line that joins them, if one does. A diagonal is named as seen from the square."""
    kind = line_between(square, attacker)
    if not kind:
        return None
    return Message("queens.line", kind=kind, square=square, direction=direction(square, attacker))


def squares_between(square: Square, attacker: Square) -> list[Square]:
    if not line_between(square, attacker):
        return []
    down, across = direction(square, attacker)
    return [(square[0] + down * i, square[1] + across * i) for i in range(1, steps_apart(square, attacker))]


def side_of(square: Square, attacker: Square) -> Square:
    """Where an attack comes from: the same all along one line, and different for each leap."""
    if line_between(square, attacker):
        return direction(square, attacker)
    return attacker[0] - square[0], attacker[1] - square[1]
