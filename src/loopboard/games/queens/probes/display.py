"""Does the screen show the board that the program is playing on?"""

import ast
import itertools
import re
from collections.abc import Iterator

from loopboard.games.queens.probes.player import (
    FROM_ONE,
    SHARED,
    UPRIGHT,
    UPSIDE_DOWN,
    QueensPlayer,
    cause,
    symptom,
)
from loopboard.games.queens.probes.survey import Survey
from loopboard.games.queens.probes.winning import winning_move
from loopboard.marking.assessment import Assessment, Loss
from loopboard.marking.dialogue.layouts import Layout, plain
from loopboard.marking.dialogue.player import PLAYING, PlayedMove, shortest
from loopboard.running.recording.actions import first_line, last_line
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_ASKEW_IDS = {UPSIDE_DOWN: "wrong-display", FROM_ONE: "off-by-one"}


def losses(survey: Survey, assessment: Assessment) -> Iterator[Loss]:
    player = survey.player
    for n, reader in sorted(player.readers.items()):
        if reader.memory and not reader.screen:
            yield _unreadable(player, n)
            return
    layout = player.readers[player.n].screen
    assert layout
    numbered = player.screen_way == UPSIDE_DOWN and re.search(r"\d", "".join(layout.labels[0]))
    if player.screen_way != UPRIGHT and not numbered:
        yield _askew(player, layout)
        return
    unshown = [p for p in survey.plays if p.right and p.ending == PLAYING and p.shown != p.after]
    if stale := [played for played in unshown if played.shown is not None or played.after != played.before]:
        played = shortest(stale)
        seen = symptom("stale-board", square=played.move, shows_one=played.shown is not None)
        loss = _loss(player, played, seen, "not-redrawn", first_line(player.actions(played), "write"))
        if played.shown is not None:
            loss.evidence.actual = player.drawn(played.shown, played.start.n)
        yield loss
    elif (last := winning_move(player, player.n)) and _draws_no_board(player, last):
        line = first_line(player.actions(last), "write")
        yield _loss(player, last, symptom("no-winning-board"), "drawn-too-soon", line)
    elif unshown:
        assessment.remarks.append(Message("queens-note.no-board-after-refusal"))


def _loss(
    player: QueensPlayer, played: PlayedMove, seen: Message, why: str, line: int | None, extent: str = ""
) -> Loss:
    loss = player.loss(played, "display", seen, cause("wrong-display", why, line), extent)
    loss.evidence.actual = []  # the board that it holds is right
    return loss


def _askew(player: QueensPlayer, layout: Layout) -> Loss:
    way, start = player.screen_way, player.start(player.n)
    played = player.play(start, [(0, 1)])[0]
    if not played.right:
        played = player.play(start, [player.good_square])[0]
    if way == SHARED:
        mistake = Mistake("aliased-rows", Message("board.shared-rows"), _board_line(player))
    else:
        mistake = cause(
            _ASKEW_IDS.get(way, "swapped-row-col"), way, last_line(player.actions(played), "read")
        )
    loss = player.loss(played, "display", symptom("drawn-wrongly", square=played.move), mistake, way)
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
    turns = player.first_turns(n, [at for at in squares if plays[at].right])
    screens = {at: _without_echo(turn.shown) for at, turn in turns.items()}
    for first, second in itertools.combinations(screens, 2):
        if screens[first] == screens[second]:
            played, seen = plays[second], symptom("looks-the-same", first=first, second=second)
            actions = player.actions(played)
            if len(set(map(tuple, screens.values()))) == 1:
                return _loss(player, played, seen, "never-drawn", first_line(actions, "write"), "everywhere")
            return _loss(player, played, seen, "partly-drawn", last_line(actions, "for"), "somewhere")
    differing = {
        i
        for lines in screens.values()
        for i, line in enumerate(lines)
        if any(other[i : i + 1] != [line] for other in screens.values())
    }
    played = plays[next(iter(turns), (0, 0))]
    same_row = [screens[at] for at in screens if at[0] == 0][:2]
    apart = len(same_row) == 2 and sum(a != b for a, b in zip(*same_row, strict=False)) == 2
    thin = all(len(lines[i].strip()) <= 2 for lines in same_row for i in differing if i < len(lines))
    if len(differing) == 1 or (apart and thin):
        seen = symptom("no-rows", one_line=len(differing) == 1)
        return _loss(player, played, seen, "line-ends", last_line(player.actions(played), "for", "statement"))
    raise player.conversation.doubt(Message("queens-note.unreadable-board", n=n), played.lines)


def _without_echo(output: str) -> list[str]:
    """A line such as "Placed at 1, 2" says where the queen is, but isn't a board."""
    lines = output.splitlines()
    return [re.sub(r"\d", "#", line) if len(re.findall(r"\d", plain(line))) <= 3 else line for line in lines]


def _board_line(player: QueensPlayer) -> int | None:
    memory = player.readers[player.n].memory
    nodes = ast.walk(player.conversation.tree)
    return min(
        (n.lineno for n in nodes if isinstance(n, ast.Name) and memory and n.id == memory[0]), default=None
    )
