"""Does the game end when N queens stand, and only then?"""

import itertools
from collections.abc import Iterator
from functools import cache

from loopboard.games.queens.pieces import QUEEN
from loopboard.games.queens.probes.player import QueensPlayer, cause, symptom
from loopboard.games.queens.probes.survey import Survey, shrink
from loopboard.marking.assessment import Loss
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove, shortest
from loopboard.running.recording.actions import last_line

_EVERY_NTH_ORDER = {4: 1, 5: 119, 6: 719}  # all 24 on 4×4; on larger boards, forwards and backwards


def full_games(player: QueensPlayer) -> list[PlayedMove]:
    """The last move of a winning game on the first board, and on one larger."""
    games = [winning_move(player, player.n), winning_move(player, 5) or winning_move(player, 6)]
    return [game for game in games if game]


def losses(survey: Survey, games: list[PlayedMove]) -> Iterator[Loss]:
    player = survey.player
    if not games:
        yield player.loss(
            refused_win(player), "win", symptom("never-won"), cause("cannot-win", "other-fault")
        )
    elif wrong := [game for game in games if not ends_rightly(game)]:
        yield _wrong_ending(player, wrong[0], "every-game" if len(wrong) == len(games) else "some-games")
    elif miscounted := _miscounted(survey, games[0]):
        yield _wrong_ending(player, miscounted, "some-games")


def is_full(played: PlayedMove) -> bool:
    return len(played.expected) == played.start.n


def ends_rightly(game: PlayedMove) -> bool:
    return game.ending != PLAYING and not game.broke and is_full(game)


def refused_win(player: QueensPlayer) -> PlayedMove:
    """Where the first winning game goes wrong."""
    plays = player.play(player.start(player.n), _solutions(player.n)[0])
    return next((played for played in plays if not played.right), plays[-1])


def winning_move(player: QueensPlayer, n: int) -> PlayedMove | None:
    """The last of a game of nothing but good moves."""
    if not player.can_see(n):
        return None
    for moves in _solutions(n):
        plays = player.play(player.start(n), moves)
        if plays and all(played.right for played in plays[:-1]):
            if plays[-1].right or _ends_unseen(plays[-1], n):
                return plays[-1]
    return None


@cache
def _solutions(n: int) -> list[tuple[Move, ...]]:
    """In several orders: a faulty test may refuse one order and allow another."""
    boards = [tuple(enumerate(cols)) for cols in itertools.permutations(range(n))]
    wins = [board for board in boards if not any(QUEEN.attackers(board, at) for at in board)]
    orders = (list(itertools.permutations(win))[:: _EVERY_NTH_ORDER[n]] for win in wins)
    return list(itertools.chain(*zip(*orders, strict=True)))


def _ends_unseen(played: PlayedMove, n: int) -> bool:
    """The winning move needn't be drawn, and the board may be cleared at once."""
    ended = len(played.moves) == n and played.ending != PLAYING
    return ended and (not played.broke or played.after == played.expected)


def _miscounted(survey: Survey, game: PlayedMove) -> PlayedMove | None:
    """Removals and refusals must leave the counter true."""
    player, n, first = survey.player, game.start.n, game.moves[0]
    found = []
    for detour in ([first, first], [(first[0], (first[1] + 1) % n)]):
        *earlier, last = player.play(game.start, [first, *detour, *game.moves[1:]])
        stopped = last.ending != PLAYING and not last.broke
        if all(played.right for played in earlier) and (last.right or stopped) and stopped != is_full(last):
            found.append(last)
    if survey.early_endings:
        found.append(shrink(player, shortest(survey.early_endings), early_ending=True))
    return shortest(found) if found else None


def _wrong_ending(player: QueensPlayer, played: PlayedMove, extent: str) -> Loss:
    count, n = len(played.expected), played.start.n
    seen = symptom("ends-early", standing=count, n=n)
    if played.ending == PLAYING or played.broke:
        seen = symptom("never-ends", n=n)
    id = "counter-drift" if len(played.moves) > count else "wrong-ending"
    line = last_line(player.actions(played), "while", "if", "for")
    return player.loss(played, "win", seen, cause(id, id, line), extent)
