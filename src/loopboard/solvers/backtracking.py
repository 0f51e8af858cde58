"""The plain row-by-row search, one event at a time. It is slow, and easy to follow."""

from collections.abc import Iterator
from typing import NamedTuple

from loopboard.rules import queens
from loopboard.rules.queens import Square


class Event(NamedTuple):
    kind: str  # "start", "unsafe", "place", "remove", "won" or "stuck"
    square: Square | None
    standing: tuple[Square, ...]  # afterwards
    attacker: Square | None = None


def search(n: int, fixed: Square | None = None) -> list[Event]:
    """Up to the first solution. The fixed queen never moves."""
    board = queens.new_board(n)
    if fixed:
        queens.take_turn(board, *fixed)

    def event(kind: str, square: Square | None = None, attacker: Square | None = None) -> Event:
        return Event(kind, square, tuple(queens.find_queens(board)), attacker)

    def fill(rows: list[int]) -> Iterator[Event]:
        for col in range(n):
            square = rows[0], col
            if attackers := queens.attackers(board, *square):
                yield event("unsafe", square, attackers[0])
                continue
            queens.take_turn(board, *square)
            yield event("place" if rows[1:] else "won", square)
            if rows[1:]:
                yield from fill(rows[1:])
            queens.take_turn(board, *square)
            yield event("remove", square)

    events = [event("start")]
    for found in fill([row for row in range(n) if not fixed or row != fixed[0]]):
        events.append(found)
        if found.kind == "won":
            return events
    return [*events, event("stuck")]
