"""What has been seen of one Stratagem program, and the steps that other probes need to work."""

import random
from functools import cached_property

from loopboard.games.stratagem.probes import invalid_moves
from loopboard.games.stratagem.probes.player import CELLS, StratagemPlayer, valid_moves
from loopboard.marking.dialogue.layouts import Occupied
from loopboard.marking.dialogue.player import PlayedMove, Start, up_to_first_wrong
from loopboard.marking.probing import Obstacle
from loopboard.rules.stratagem import SIZE
from loopboard.wording import Message

_WHOLE_GAMES = 6


class Inspection:
    def __init__(self, player: StratagemPlayer) -> None:
        self.player = player
        player.find_starts()

    @cached_property
    def starts(self) -> dict[Occupied, Start]:
        """With no gap to be seen, moves can still be typed, as if on a full board."""
        return self.player.starts or {CELLS: Start(tuple(self.player.opening), SIZE, CELLS)}

    @cached_property
    def jumps(self) -> list[PlayedMove]:
        """Every first move, and some games to their end."""
        player, starts, dice = self.player, list(self.starts.values())[:20], random.Random(0)
        plays = [played for s in starts for move in valid_moves(s.board) for played in player.play(s, [move])]
        for number in range(_WHOLE_GAMES):
            start = starts[number % len(starts)]
            board, moves = start.board, []
            while choices := valid_moves(board):
                moves.append(dice.choice(choices))
                board = player.after_move(board, moves[-1], SIZE)
            plays += up_to_first_wrong(player.play(start, moves))
        return [played for played in plays if not _ends_unseen(played)]

    @cached_property
    def invalid(self) -> list[PlayedMove]:
        return invalid_moves.played_by(self.player, self.starts, self.jumps)

    @cached_property
    def accepted(self) -> list[PlayedMove]:
        """The valid jumps that it doesn't take for invalid. If it can make none, its response must tell."""
        if self.player.can_jump:
            return [played for played in self.jumps if played.after != played.before]
        return self.jumps

    @cached_property
    def usual_sayings(self) -> frozenset[str]:
        """What it says of a valid jump that doesn't end the game."""
        return frozenset().union(*(played.said for played in self.accepted if valid_moves(played.expected)))


def _ends_unseen(played: PlayedMove) -> bool:
    """The last jump of a game may be followed straight away by a goodbye, or by a new board."""
    is_last = not valid_moves(played.expected)
    return is_last and not played.right and not played.broke and played.shown != played.before


def obstacle(item: str, name: str) -> Obstacle:
    return Obstacle(item, Message(f"stratagem-obstacle.{name}"))


def gets_to_a_move(seen: Inspection) -> Obstacle | None:
    if seen.player.asks_for_a_move:
        return None
    return obstacle("jump" if seen.player.starts else "setup", "no-move")


def can_be_given_a_jump(seen: Inspection) -> Obstacle | None:
    if not any(map(valid_moves, seen.player.starts)):
        return obstacle("setup", "no-valid-jump")
    return gets_to_a_move(seen)
