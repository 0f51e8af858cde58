"""Why code got a square wrong, from the cells that it read. The checker and the marker both ask here."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from loopboard.games.queens.pieces import line_of, side_of
from loopboard.rules.queens import Square, line_between
from loopboard.running.recording.actions import Action, last_line
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message


class Attack(NamedTuple):
    square: Square
    attacker: Square  # the only one
    n: int

    @property
    def side(self) -> Square:
        return side_of(self.square, self.attacker)

    @property
    def line(self) -> str:
        return line_between(self.square, self.attacker)

    @property
    def mistake_id(self) -> str:
        return f"missed-{self.line or 'attack'}"

    @property
    def is_from_the_edge(self) -> bool:
        return 0 in self.attacker or self.n - 1 in self.attacker


def why_missed(
    attack: Attack, reads: Sequence[Action], missed: Collection[Attack], noticed: Collection[Attack]
) -> Mistake:
    """`reads` are the code's looks while it judged this one; the others are all that it was tried on."""
    if lines := [read.line for read in reversed(reads) if read.cell == attack.attacker]:
        return looked_but_missed(attack, min(lines, key=lambda line: _looks_elsewhere(attack, reads, line)))
    if not any(other.side == attack.side for other in noticed):
        why = Message(
            "queens.side-never-looked-at", line=line_of(attack.square, attack.attacker), at=attack.attacker
        )
    elif attack.line and all(other.is_from_the_edge for other in missed):
        why = Message("queens.stops-short", at=attack.attacker)
        return Mistake("off-by-one", why, _line_to_extend(attack, reads) or last_line(reads, "read"))
    else:
        why = Message("queens.never-looked-at", at=attack.attacker)
    return Mistake(attack.mistake_id, why, _line_to_extend(attack, reads))


def looked_but_missed(attack: Attack, line: int | None) -> Mistake:
    return Mistake(attack.mistake_id, Message("queens.looked-at", at=attack.attacker, kind=attack.line), line)


def _looks_elsewhere(attack: Attack, reads: Sequence[Action], line: int) -> int:
    """Of several tests that see the attacker, the one for her kind of line strays from it least."""
    cells = {read.cell for read in reads if read.line == line and read.cell} - {attack.square}
    return sum(line_between(attack.square, cell) != attack.line for cell in cells)


def _line_to_extend(attack: Attack, reads: Sequence[Action]) -> int | None:
    """The one that looks along this kind of line elsewhere."""
    others = [read for read in reads if read.cell != attack.square]
    return last_line(
        [r for r in others if r.cell and line_between(attack.square, r.cell) == attack.line], "read"
    )


def wrapped_onto_a_piece(reads: Sequence[Action], standing: Collection[Square]) -> Mistake | None:
    """Why a safe square was refused, if a negative index is to blame."""
    for read in reads:
        if read.wraps and read.cell in standing:
            why = Message("queens.wrapped", line=read.line, written=read.as_written, at=read.cell)
            return Mistake("negative-index", why, read.line)
    return None
