"""A quick look at whether a changed program is better: on the moves that went wrong, and on a few others."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from loopboard.marking.assessment import Evidence, Finding, Loss
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove, Player, Start, up_to_first_wrong

Game = tuple[Start, Sequence[Move]]


class Retrial(NamedTuple):
    is_better: Callable[[], bool]  # called while the conversation is held with the changed program
    flawless: Sequence[Evidence] = ()  # runs that a mend must leave as they are


def of_moves(player: Player, loss: Loss, others: Sequence[Game]) -> Retrial:
    assert loss.retry
    board = frozenset((row, col) for row, col in loss.retry.board)
    start = Start(tuple(loss.retry.lines), loss.retry.n, board, loss.evidence.seed)
    game = start, [tuple(move) for move in loss.retry.moves]
    before, is_no_worse = _flaws(player, game), no_worse_at(player, others)

    def is_better() -> bool:
        after = _flaws(player, game)
        return _is_within(after, before) and after[: len(before)] != before and is_no_worse()

    return Retrial(is_better, flawless_parts(player, others))


def of_a_probe(run: Callable[[], Iterable[Finding]]) -> Callable[[], bool]:
    """Does it find fewer faults than it did?"""

    def losses() -> set[tuple[str, str | None]]:
        return {(each.symptom.key, each.mistake.id) for each in run() if isinstance(each, Loss)}

    before = losses()
    return lambda: losses() < before


def of_a_first_move(player: Player, loss: Loss) -> Retrial:
    """For a program in which none works: does it now get any further?"""

    def progress() -> object:
        turn = player.conversation.run_as_typed(loss.evidence.typed, loss.evidence.seed).turns[-1]
        return turn.grids if player.template else turn.site

    before, crashed = progress(), loss.mistake.line is not None
    return Retrial(lambda: crashed or progress() != before)


def no_worse_at(player: Player, games: Sequence[Game], but_for: str = "") -> Callable[[], bool]:
    before = [_flaws(player, game) for game in games]
    return lambda: all(
        _is_within([flaws - {but_for} for flaws in _flaws(player, game)], old)
        for game, old in zip(games, before, strict=True)
    )


def flawless_parts(player: Player, games: Sequence[Game]) -> list[Evidence]:
    """Each game as far as its first flaw. The last move is left out, as what follows it isn't judged."""
    parts = []
    for start, moves in games:
        flaws = _flaws(player, (start, moves))
        count = next((i for i, found in enumerate(flaws) if found), len(flaws) - 1)
        for played in player.play(start, moves)[: max(0, count)][-1:]:
            parts.append(Evidence(player.conversation.run(played.lines, start.seed).typed, seed=start.seed))
    return parts


def _is_within(after: list[set[str]], before: list[set[str]]) -> bool:
    return len(after) >= len(before) and all(new <= old for new, old in zip(after, before, strict=False))


def _flaws(player: Player, game: Game) -> list[set[str]]:
    """What is wrong with each move, as far as the first that leaves the wrong board."""
    plays = up_to_first_wrong(player.play(*game))
    accepted = [played for played in plays if played.expected != played.before and played.ending == PLAYING]
    usual = frozenset().union(*(played.said for played in accepted))
    return [_flaws_of(player, played, usual) for played in plays]


def _flaws_of(player: Player, played: PlayedMove, usual: frozenset[str]) -> set[str]:
    if not played.right:  # which may hide any other
        return {"board", "screen", "ending", "silence"}
    found = {
        "screen": played.shown != played.expected,
        "ending": (played.ending == PLAYING) == player.is_over(played.expected, played.start.n),
        "silence": played.expected == played.before and not played.said - usual,
    }
    return {name for name, is_there in found.items() if is_there}
