"""Does the screen show the board that the program is playing on?"""

import itertools
import re
from collections.abc import Iterator

from loopboard.games.queens.probes.inspection import (
    Inspection,
    obstacle,
    places_a_queen,
    places_a_second_queen,
)
from loopboard.games.queens.probes.player import (
    FROM_ONE,
    SHARED,
    SWAPPED,
    UPRIGHT,
    UPSIDE_DOWN,
    QueensPlayer,
    symptom,
)
from loopboard.marking.assessment import Finding, Loss, Proof
from loopboard.marking.dialogue.layouts import Layout, plain, shows_a_blank_board, without_echo
from loopboard.marking.dialogue.player import PLAYING, PlayedMove, shortest
from loopboard.marking.probing import probe
from loopboard.wording import Message

_ASKEW_IDS = {
    UPSIDE_DOWN: "wrong-display",
    FROM_ONE: "off-by-one",
    SWAPPED: "swapped-row-col",
    SHARED: "aliased-rows",
}


def shows_a_board(seen: Inspection) -> Iterator[Finding]:
    """Even before a queen can be placed on it."""
    player = seen.player
    if not player.readers[player.n].screen:
        move = player.lines_for(player.good_square) if player.template else []
        turns = player.conversation.run([*player.opening, *move]).turns
        for turn in turns[0 if player.size_at is None else player.size_at + 1 :]:
            sizes = {player.n, *(grid.count("\n") + 1 for grid in turn.grids.values())}
            if any(shows_a_blank_board(turn.shown, n) for n in sizes):
                yield Proof("display", "shows-a-board")
                return


@probe("display", needs=places_a_queen)
def shows_the_queens(seen: Inspection) -> Iterator[Finding]:
    player = seen.player
    if not player.readers[player.n].screen and all(played.broke for played in seen.survey.plays):
        yield obstacle("only-safe", "first-move-breaks").hides("display")
        return
    unread = [n for n, reader in sorted(player.readers.items()) if reader.memory and not reader.screen]
    unread = [n for n in unread if n == player.n or not player.play(player.start(n), [(1, 2)])[0].broke]
    loss = _unreadable(player, unread[0]) if unread else _first_fault(seen)
    if not loss or loss.degree != "everywhere" or unread[0] != player.n:
        if not any(shows_a_board(seen)):
            yield Proof("display", "shows-a-board")
        yield Proof("display", "shows-a-queen")
        if loss or any(len(played.shown or ()) > 1 for played in seen.survey.plays):
            yield Proof("display", "shows-several")
        else:
            yield (places_a_second_queen(seen) or obstacle("only-safe", "no-second-queen")).hides("display")
    if loss:
        yield loss


def _first_fault(seen: Inspection) -> Loss | None:
    player = seen.player
    layout = player.readers[player.n].screen
    assert layout
    numbered = player.screen_way == UPSIDE_DOWN and re.search(r"\d", "".join(layout.labels[0]))
    if player.screen_way != UPRIGHT and not numbered:
        return _askew(player, layout)
    unshown = [p for p in seen.survey.plays if p.right and p.ending == PLAYING and p.shown != p.after]
    if stale := [played for played in unshown if played.shown is not None or played.after != played.before]:
        played = shortest(stale)
        loss = _loss(
            player, played, symptom("stale-board", square=played.move, shows_one=played.shown is not None)
        )
        if played.shown is not None:
            loss.evidence.actual = player.drawn(played.shown, played.start.n)
        return loss
    for last in seen.won_games[:1]:
        if player.is_over(last.expected, last.start.n) and _draws_no_board(player, last):
            return _loss(player, last, symptom("no-winning-board"))
    if unshown:
        seen.remarks.append(Message("queens-note.no-board-after-refusal"))
    return None


def _loss(player: QueensPlayer, played: PlayedMove, seen: Message, degree: str = "") -> Loss:
    loss = player.loss(played, "display", seen, "wrong-display", degree)
    loss.evidence.expected = player.drawn(played.expected, played.start.n)
    loss.evidence.actual = []  # the board that it holds is right
    return loss


def _askew(player: QueensPlayer, layout: Layout) -> Loss:
    way, start = player.screen_way, player.start(player.n)
    played = player.play(start, [(0, 1)])[0]
    if not played.right:
        played = player.play(start, [player.good_square])[0]
    loss = player.loss(played, "display", symptom("drawn-wrongly", square=played.move), _ASKEW_IDS[way], way)
    loss.evidence.expected = player.drawn(played.expected, player.n)
    shown = layout.read(player.conversation.run(played.lines).turns[-1].shown)
    loss.evidence.actual = player.drawn(shown or frozenset(), player.n)
    return loss


def _draws_no_board(player: QueensPlayer, played: PlayedMove) -> bool:
    """A winning board may well be dressed up, so it is enough that there is room for one."""
    output = plain(player.conversation.run(played.lines).turns[-1].output)
    lines = [line for line in output.split("\n") if line.strip()]
    return not played.broke and played.shown != played.expected and len(lines) <= played.start.n


def _unreadable(player: QueensPlayer, n: int) -> Loss:
    """Only two things prove a display wrong without reading it. Anything else needs a person."""
    squares = [(0, 0), (0, 1), (1, 0), (1, 1), (0, n - 1), (1, n - 1), (n - 1, 0), (n - 1, 1), (n - 1, n - 1)]
    plays = {at: player.play(player.start(n), [at])[0] for at in squares}
    placed = {at: played for at, played in plays.items() if played.after == played.expected}
    runs = {at: player.conversation.run(played.lines) for at, played in placed.items()}
    screens = {at: without_echo(transcript.turns[-1].shown) for at, transcript in runs.items()}
    for first, second in itertools.combinations(screens, 2):
        if screens[first] == screens[second]:
            degree = "everywhere" if len(set(map(tuple, screens.values()))) == 1 else "somewhere"
            return _loss(player, plays[second], symptom("looks-the-same", first=first, second=second), degree)
    differing = {
        i
        for lines in screens.values()
        for i, line in enumerate(lines)
        if any(other[i : i + 1] != [line] for other in screens.values())
    }
    played = plays[next(iter(screens), (0, 0))]
    same_row = [screens[at] for at in screens if at[0] == 0][:2]
    apart = len(same_row) == 2 and sum(a != b for a, b in zip(*same_row, strict=False)) == 2
    thin = all(len(lines[i].strip()) <= 2 for lines in same_row for i in differing if i < len(lines))
    if len(differing) == 1 or (apart and thin):
        return _loss(player, played, symptom("no-rows", one_line=len(differing) == 1))
    raise player.conversation.doubt(Message("queens-note.unreadable-board", n=n), played.lines)
