"""Does the game end when N queens stand, and only then?"""

import dataclasses
from collections.abc import Iterator

from loopboard.games.geometry import squares_of
from loopboard.games.queens.pieces import QUEEN
from loopboard.games.queens.probes.full_games import is_full
from loopboard.games.queens.probes.inspection import Inspection, places_every_queen
from loopboard.games.queens.probes.player import QueensPlayer, square_of, symptom
from loopboard.games.queens.probes.survey import shrink
from loopboard.marking.assessment import Finding, Loss, Proof
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove, Start, breakage, shortest
from loopboard.marking.probing import probe
from loopboard.marking.sandbox.transcript import CRASH
from loopboard.rules.queens import line_between
from loopboard.wording import Message


@probe("win", needs=places_every_queen)
def ends_when_won(seen: Inspection) -> Iterator[Finding]:
    player, games = seen.player, seen.won_games
    for game in games:
        if player.conversation.run(game.lines).turns[-1].site in player.conversation.fillers:
            raise player.conversation.doubt(Message("queens-note.back-to-the-menu"), game.lines)
    if ended := [game for game in games if ends_rightly(seen, game)]:
        yield Proof("win", "ends-a-won-game")
    if wrong := [game for game in games if game not in ended] or _miscounted(seen):
        yield _wrong_ending(player, shortest(wrong))
    else:
        yield Proof("win", "counts-truly")


def ends_rightly(seen: Inspection, game: PlayedMove) -> bool:
    """A crash after it has said something new comes once the game is over."""
    if game.ending == CRASH:
        return is_full(game) and bool(game.said - seen.survey.usual_sayings)
    return is_full(game) and game.ending != PLAYING and not game.broke


def _miscounted(seen: Inspection) -> list[PlayedMove]:
    """Removals, refusals and positions off the board must leave the count true."""
    player, found = seen.player, []
    if seen.survey.early_endings:
        found.append(shrink(player, shortest(seen.survey.early_endings), early_ending=True))
    for start, moves in _games_with_detours(player, seen.won_games[0]) if seen.won_games else ():
        plays = player.play(start, moves)
        if not plays or plays[-1].broke:
            continue
        *earlier, last = plays
        stopped = last.ending != PLAYING
        if all(played.right for played in earlier):
            if (last.right or stopped) and stopped != is_full(last):
                found.append(last)
        elif stopped and last.shown is not None and 0 < len(last.shown) < start.n:  # by its own board
            found.append(dataclasses.replace(last, expected=last.shown, after=last.shown))
    return found


def _games_with_detours(player: QueensPlayer, game: PlayedMove) -> Iterator[tuple[Start, list[Move]]]:
    start, (first, *rest), queen = game.start, game.moves, square_of(game.moves[0])
    yield start, [first, first, first, *rest]
    attacked = {line_between(at, queen): at for at in squares_of(start.n) if QUEEN.attackers({queen}, at)}
    for at in attacked.values():
        yield start, [first, at, *rest]
    lines = (*start.lines, *player.lines_for((start.n, start.n)))
    if player.asks_for_move(player.conversation.run(lines).turns[-1]):
        yield dataclasses.replace(start, lines=lines), [first, *rest]


def _wrong_ending(player: QueensPlayer, played: PlayedMove) -> Loss:
    count, n = len(played.expected), played.start.n
    seen = symptom("ends-early", standing=count, n=n)
    if played.ending == PLAYING or played.broke:
        seen = symptom("never-ends", n=n)
    return player.loss(played, "win", seen, breakage(played.problem, "wrong-ending"))
