"""What a changed Angry Queens program is quickly tried on, before it is marked in full."""

from collections.abc import Iterator

from loopboard.games.queens.probes import full_games, opening, positions, replay
from loopboard.games.queens.probes.inspection import Inspection
from loopboard.games.queens.probes.player import SHARED, QueensPlayer
from loopboard.marking.assessment import Finding, Loss
from loopboard.marking.dialogue.conversation import Conversation
from loopboard.marking.dialogue.retrial import (
    Retrial,
    flawless_parts,
    no_worse_at,
    of_a_first_move,
    of_a_probe,
    of_moves,
)

# Each has refusals from several sides, and a removal. On 4 × 4 the first and the last are won.
_GAMES = [
    [(0, 1), (0, 3), (2, 1), (1, 2), (1, 0), (1, 3), (1, 3), (1, 3), (2, 0), (3, 2)],
    [(2, 2), (2, 0), (0, 2), (1, 1), (1, 3), (3, 3), (3, 1), (0, 1), (3, 0), (2, 2), (2, 3)],
    [(3, 1), (2, 3), (1, 0), (0, 2)],
]
_CHANGE_THE_READING = ("drawn-wrongly", "looks-the-same", "no-rows")  # once mended, so they can't be replayed


def retrial(conversation: Conversation, loss: Loss) -> Retrial:
    player = QueensPlayer(conversation)
    if not player.can_place and loss.item != "size":
        return of_a_first_move(player, loss)
    games = [(player.start(player.n), moves) for moves in _GAMES] if player.can_place else []
    quick_probes = {
        "size": lambda: opening.insists_on_a_valid_size(Inspection(player)),
        "position": lambda: positions.insists_on_a_position(Inspection(player)),
        "replay": lambda: _after_a_game(player),
    }
    if loss.symptom.key.partition(".")[2] in _CHANGE_THE_READING:
        return Retrial(no_worse_at(player, games, but_for="screen"))
    if loss.retry and loss.retry.moves and loss.item != "replay" and player.can_see(loss.retry.n):
        by_moves = of_moves(player, loss, games)
        return Retrial(by_moves.is_better) if SHARED in (player.screen_way, player.memory_way) else by_moves
    if loss.item not in quick_probes:
        return Retrial(no_worse_at(player, games))
    is_better, is_no_worse = of_a_probe(quick_probes[loss.item]), no_worse_at(player, games)
    changes_every_move = loss.symptom.key.endswith("numbered-from-one")
    if changes_every_move:
        return Retrial(lambda: True)
    return Retrial(lambda: is_better() and is_no_worse(), flawless_parts(player, games))


def _after_a_game(player: QueensPlayer) -> Iterator[Finding]:
    if game := full_games.winning_move(player, player.n):
        yield from replay.question_after(player, game, game)
