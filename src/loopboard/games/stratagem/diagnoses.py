"""Why code got a jump wrong. The checker, the marker and the games all ask here."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from loopboard.games.geometry import HEADINGS, direction
from loopboard.rules import stratagem
from loopboard.rules.stratagem import SIZE, Cell, Fault, Move, is_on_board, landing
from loopboard.running.recording.actions import Action
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message


def wrapped(cell: Cell) -> Cell:
    """Where Python's negative indexes would take it."""
    return cell[0] % SIZE, cell[1] % SIZE


def plainest_fault(board: stratagem.Board, start: Cell, over: Cell) -> Fault | None:
    """Of two cells that aren't neighbours, that is the thing to say: code may land anywhere from there."""
    down, across = abs(start[0] - over[0]), abs(start[1] - over[1])
    if is_on_board(start) and is_on_board(over) and down + across != 1:
        return Fault.NOT_STRAIGHT if down and across else Fault.NOT_ADJACENT
    return stratagem.find_fault(board, start, over)


def broken_rule(fault: Fault, start: Cell, over: Cell, to_a_player: bool = True) -> Message:
    outside = over if is_on_board(start) else start
    facts = {"start": start, "over": over, "outside": outside, "landing": landing(start, over)}
    return Message(f"stratagem-rule.{fault}", to_a_player=to_a_player, **facts)


def why_allowed(fault: Fault, actions: Sequence[Action], line: int | None) -> Mistake:
    """`line` is where the code went ahead with the move."""
    return wrapped_round(fault, actions) or Mistake(fault.value, Message(f"stratagem-test.{fault}"), line)


def wrapped_round(fault: Fault, actions: Sequence[Action]) -> Mistake | None:
    advice = Message(f"stratagem-test.{fault}")
    for action in actions:
        if action.wraps:
            why = Message("stratagem.wrapped", written=action.as_written, at=action.cell, advice=advice)
            return Mistake(fault.value, why, action.line)
    return None


class FailingWays(NamedTuple):
    """Of up, down, left and right."""

    always: list[str]
    sometimes: list[str]

    @classmethod
    def among(cls, failed: Collection[Move], worked: Collection[Move]) -> "FailingWays":
        bad, good = ({HEADINGS[direction(*move)] for move in moves} for moves in (failed, worked))
        ways = [way for way in HEADINGS.values() if way in bad]
        return cls([way for way in ways if way not in good], [way for way in ways if way in good])


def why_refused(refused: Collection[Move], allowed: Collection[Move]) -> Message | None:
    """What the valid jumps that were refused have in common, if that is all there is to it."""
    ways = FailingWays.among(refused, allowed)
    if not allowed:
        return Message("stratagem.refuses-all")
    return None if ways.sometimes else Message("stratagem.refuses-ways", ways=ways.always)
