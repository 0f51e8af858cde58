"""What the program does with positions that are off the board, and with letters."""

from collections.abc import Iterator
from typing import NamedTuple

from loopboard.drawing import Cell
from loopboard.games.queens.probes.inspection import Inspection, gets_past_the_size
from loopboard.games.queens.probes.player import QueensPlayer, symptom
from loopboard.marking.assessment import Assessment, Finding, Loss, Proof
from loopboard.marking.dialogue.conversation import fill
from loopboard.marking.dialogue.layouts import sayings
from loopboard.marking.dialogue.player import breakage
from loopboard.marking.probing import probe
from loopboard.marking.sandbox.transcript import WAITING

_MISTAKES = {"too-large": "index-error", "negative": "negative-index", "repeated": "asks-once"}
_NO_MINUS_SIGN = [("{}{}",), ("{}-{}",)]
_FEW = 2  # failures, for a test that is there but has a gap


class _LetThrough(NamedTuple):
    squares: list[Cell]
    lines: list[str]
    outcome: str  # "stops", "places" or "ignores"


@probe("position", needs=gets_past_the_size)
def insists_on_a_position(seen: Inspection) -> Iterator[Finding]:
    player = seen.player
    if not player.asks_for_a_position:
        mistake = breakage(player.conversation.run(player.opening).problem, "unfinished")
        yield player.loss_after(player.opening, "position", symptom("no-position"), mistake)
        return
    n, (r, c) = player.n, player.good_square
    if player.first_number:
        lines = [*player.opening, *fill(player.template, (0, 0))]
        yield player.loss_after(lines, "position", symptom("numbered-from-one"), "off-by-one")
    too_large = _failures(player, [[(n, c)], [(r, n)], [(n, n)], [(n + 5, c)], [(r, n + 5)]])
    yield from _judged(player, "too-large", too_large)
    if player.template in _NO_MINUS_SIGN:  # so no negative number gets in
        negative = []
        if len(too_large) <= _FEW:
            yield Proof("position", "refuses-negative")
    else:
        negative = _failures(player, [[(-1, c)], [(r, -1)], [(-1, -1)], [(r - n, c - n)]])
        yield from _judged(player, "negative", negative)
    if not too_large and not negative:
        if repeated := _failures(player, [[(n, n)] * 2, [(-1, -1)] * 2, [(n, n)] * 4]):
            yield _loss(player, "repeated", repeated)


def _judged(player: QueensPlayer, kind: str, failures: list[_LetThrough]) -> Iterator[Finding]:
    if not failures:
        yield Proof("position", f"refuses-{kind}")
        return
    if len(failures) <= _FEW:
        yield Proof("position", f"refuses-some-{kind}")
    yield _loss(player, kind, failures)


def _loss(player: QueensPlayer, kind: str, failures: list[_LetThrough]) -> Loss:
    squares, lines, outcome = failures[0]
    typed = [tuple(number + player.first_number for number in square) for square in squares]
    loss = player.loss_after(
        lines,
        "position",
        symptom("off-board-accepted", square=typed[0], times=len(squares), then_lost=outcome == "ignores"),
        "wrong-condition" if outcome == "ignores" else _MISTAKES[kind],
        kind if len(failures) > _FEW else f"{kind}-sometimes",
    )
    if outcome == "places" and player.can_place:
        seen = player.see(player.conversation.run(lines).turns[-1:], player.n, frozenset())[0]
        loss.evidence.expected = player.drawn(frozenset(), player.n)
        loss.evidence.actual = player.drawn(seen or frozenset(), player.n)
    return loss


def _failures(player: QueensPlayer, trials: list[list[Cell]]) -> list[_LetThrough]:
    return [failure for squares in trials if (failure := _let_through(player, squares))]


def _let_through(player: QueensPlayer, squares: list[Cell]) -> _LetThrough | None:
    opening, wanted = player.opening, frozenset([player.good_square])
    lines = [*opening, *(line for square in squares for line in player.lines_for(square))]
    transcript = player.conversation.run(lines)
    if transcript.ending != WAITING:
        return _LetThrough(squares, lines[: len(transcript.turns) - 1], "stops")
    if not player.can_place:
        return _LetThrough(squares, lines, "places") if _is_treated_as_good(player, lines) else None
    if player.see(transcript.turns[len(opening) + 1 :], player.n, wanted)[0]:
        return _LetThrough(squares, lines, "places")
    if squares[0][0] == squares[0][1]:  # then it can't be halfway through a position
        lines += player.lines_for(player.good_square)
        if player.see(player.conversation.run(lines).turns[-1:], player.n, wanted)[0] != wanted:
            return _LetThrough(squares, lines, "ignores")
    return None


def _is_treated_as_good(player: QueensPlayer, lines: list[str]) -> bool:
    """With no queen to go by, a refusal shows only as a response that a good position doesn't get."""

    def response(lines: list[str]) -> tuple[str, frozenset[str]]:
        turns = player.conversation.run(lines).turns[-len(player.template) :]
        return turns[-1].site, sayings("\n".join(turn.output for turn in turns), frozenset())

    site, said = response(lines)
    good_site, good_said = response([*player.opening, *player.lines_for(player.good_square)])
    return site == good_site and said == good_said


def note_letters(player: QueensPlayer, assessment: Assessment) -> None:
    """Only where numbers don't crash it too."""
    tries = []
    if player.size_at is not None:
        tries.append(("the size", player.lead, ["abc"], [player.opening[player.size_at]]))
    if player.template:
        tries.append(
            ("a position", player.opening, fill(player.template, "ab"), player.lines_for(player.good_square))
        )
    for entry, lead, letters, numbers in tries:
        if not player.conversation.run([*lead, *numbers]).problem:
            player.try_letters(assessment, entry, [*lead, *letters])
