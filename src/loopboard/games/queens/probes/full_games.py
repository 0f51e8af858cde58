"""Games of nothing but good moves, played to their end."""

import itertools
from functools import cache

from loopboard.games.queens.probes.player import QueensPlayer
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove

_MOST_WINS = 10


def winning_move(player: QueensPlayer, n: int) -> PlayedMove | None:
    """The last of such a game, or the one after which the program stops too soon."""
    if not player.can_see(n):
        return None
    for moves in _solutions(n):
        plays = player.play(player.start(n), moves)
        if plays and all(played.right for played in plays[:-1]):
            if plays[-1].right or _ends_unseen(plays[-1], n):
                return plays[-1]
    return None


def is_full(played: PlayedMove) -> bool:
    return len(played.expected) == played.start.n


@cache
def _solutions(n: int) -> list[tuple[Move, ...]]:
    """In several orders: a faulty test may refuse one order and allow another."""
    wins = (tuple(enumerate(cols)) for cols in itertools.permutations(range(n)) if _is_a_win(cols))
    orders = [
        list(itertools.permutations(win)) if n == 4 else [win, win[::-1]]
        for win in itertools.islice(wins, _MOST_WINS)
    ]
    return list(itertools.chain(*zip(*orders, strict=True)))


def _is_a_win(cols: tuple[int, ...]) -> bool:
    rising, falling = ({row + sign * col for row, col in enumerate(cols)} for sign in (1, -1))
    return len(rising) == len(falling) == len(cols)


def _ends_unseen(played: PlayedMove, n: int) -> bool:
    """The winning move needn't be drawn, and the board may be cleared at once."""
    ended = len(played.moves) == n and played.ending != PLAYING
    return ended and (not played.broke or played.after == played.expected)
