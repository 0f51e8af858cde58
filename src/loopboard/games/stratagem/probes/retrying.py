"""What a changed Stratagem program is quickly tried on, before it is marked in full."""

import random

from loopboard.games.stratagem.probes import starting
from loopboard.games.stratagem.probes.inspection import Inspection
from loopboard.games.stratagem.probes.player import StratagemPlayer, valid_moves
from loopboard.marking.assessment import Loss
from loopboard.marking.dialogue.conversation import Conversation
from loopboard.marking.dialogue.player import Move, Start
from loopboard.marking.dialogue.retrial import Retrial, no_worse_at, of_a_first_move, of_a_probe, of_moves
from loopboard.rules.stratagem import SIZE

_STARTS, _JUMPS = 3, 7


def retrial(conversation: Conversation, loss: Loss) -> Retrial:
    player = StratagemPlayer(conversation)
    if loss.item == "setup":  # a mend of the start changes every game
        return Retrial(of_a_probe(lambda: starting.sets_up_the_board(Inspection(player))))
    if not player.can_jump:
        return of_a_first_move(player, loss)
    starts = player.first_starts(_STARTS)
    games = [(start, _game(player, start, with_slips)) for start in starts for with_slips in (True, False)]
    if loss.retry and loss.retry.moves and "sideways" not in loss.symptom.key:
        return of_moves(player, loss, games)
    return Retrial(no_worse_at(player, games, but_for="screen"))


def _game(player: StratagemPlayer, start: Start, with_slips: bool) -> list[Move]:
    """Valid jumps, and perhaps before each a move to a neighbour that is likely to be invalid."""
    dice, board = random.Random(start.seed), start.board
    moves: list[Move] = []
    for _ in range(_JUMPS):
        row, col, (down, across) = dice.randrange(SIZE), dice.randrange(SIZE), dice.choice([(0, 1), (1, 0)])
        slips = (
            [(row, col, row + down, col + across), (row + down, col + across, row, col)] if with_slips else []
        )
        moves += [move for move in slips if move not in valid_moves(board)]
        if not valid_moves(board):
            break
        moves.append(dice.choice(valid_moves(board)))
        board = player.after_move(board, moves[-1], SIZE)
    return moves
