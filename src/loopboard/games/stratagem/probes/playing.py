"""Valid jumps, and going on until the player stops."""

from collections.abc import Iterator

from loopboard.games.geometry import HEADINGS, direction
from loopboard.games.stratagem.probes.inspection import (
    Inspection,
    can_be_given_a_jump,
    gets_to_a_move,
    obstacle,
)
from loopboard.games.stratagem.probes.player import StratagemPlayer, cells_of, fault_of, symptom, valid_moves
from loopboard.marking.assessment import Finding, Proof
from loopboard.marking.dialogue import meanings
from loopboard.marking.dialogue.layouts import without_echo
from loopboard.marking.dialogue.player import ELSEWHERE, PLAYING, PlayedMove, breakage, shortest, shown_in
from loopboard.marking.probing import probe
from loopboard.marking.sandbox.transcript import FINISHED
from loopboard.rules.stratagem import SIZE
from loopboard.wording import Message


def asks_for_a_move(seen: Inspection) -> Iterator[Finding]:
    player = seen.player
    for start in list(player.starts.values())[:1] if not player.asks_for_a_move else ():
        mistake = breakage(player.conversation.run(start.lines, start.seed).problem, "unfinished")
        yield player.loss_after(start.lines, "jump", symptom("no-move"), mistake, seed=start.seed)


@probe("jump", needs=can_be_given_a_jump)
def jumps_each_way(seen: Inspection) -> Iterator[Finding]:
    failing = []
    for step, way in HEADINGS.items():
        results = [played.right for played in seen.jumps if direction(*cells_of(played.move)) == step]
        if any(results):
            yield Proof("jump", "way-works" if all(results) else "way-sometimes-works")
        if not all(results):
            failing.append(way)
        elif not results and 0 in step:
            yield obstacle("", "no-such-jump").hides("jump")
    if failing:
        played = shortest([played for played in seen.jumps if not played.right])
        is_refused = seen.player.can_jump and played.after == played.before
        mistake = breakage(played.problem, "false-alarm" if is_refused else "wrong-jump")
        yield seen.player.loss(
            played, "jump", symptom("jump-goes-wrong", move=played.move, ways=failing), mistake
        )


def shows_each_jump(seen: Inspection) -> Iterator[Finding]:
    player, conversation = seen.player, seen.player.conversation
    made = [played for played in seen.jumps if played.right] if player.can_jump else []
    if made and player.is_transposed:
        played = made[0]
        named = meanings.axis_named_first(conversation.run(player.opening, played.start.seed).turns[-1])
        if named is None:
            raise conversation.doubt(Message("marker-doubt.which-first"), played.lines, played.start.seed)
        if named == meanings.ROW:
            loss = player.loss(played, "jump", symptom("drawn-sideways"), "swapped-row-col")
            loss.evidence.expected = player.drawn(played.expected, SIZE)
            loss.evidence.actual = [list(row) for row in zip(*loss.evidence.expected, strict=True)]
            yield loss
    if unseen := [played for played in made if played.shown != played.after and valid_moves(played.after)]:
        played = shortest(unseen)
        if not player.readers[SIZE].screen and _draws_something(player, made):
            raise conversation.doubt(
                Message("stratagem-note.unreadable-board"), played.lines, played.start.seed
            )
        loss = player.loss(played, "jump", symptom("board-not-shown", move=played.move), "wrong-display")
        loss.evidence.expected = player.drawn(played.expected, SIZE)
        loss.evidence.actual = [] if played.shown is None else player.drawn(played.shown, SIZE)
        yield loss


def _draws_something(player: StratagemPlayer, jumps: list[PlayedMove]) -> bool:
    runs = [
        player.conversation.run(played.lines, played.start.seed) for played in jumps if len(played.moves) == 1
    ]
    return len({tuple(without_echo(shown_in(transcript.turns))) for transcript in runs}) > 2


def jumps_after_a_refusal(seen: Inspection) -> Iterator[Finding]:
    if not seen.player.can_jump:
        return
    firsts = {played.start: played.move for played in seen.jumps if played.right and len(played.moves) == 1}
    one_of_each = {
        fault_of(played.before, played.move): played
        for played in seen.invalid
        if played.right
        and played.ending == PLAYING
        and played.before == played.start.board
        and played.start in firsts
    }
    for refusal in one_of_each.values():
        plays = seen.player.play(refusal.start, [refusal.move, firsts[refusal.start]])
        if len(plays) == 2 and not plays[1].right:
            yield seen.player.loss(plays[1], "jump", symptom("wrong-after-refusal"), "not-reset")
            return


@probe("loop", needs=gets_to_a_move)
def plays_on(seen: Inspection) -> Iterator[Finding]:
    for part, plays in (("after-a-jump", seen.jumps), ("after-an-invalid-move", seen.invalid)):
        if ended := [played for played in plays if _stops_early(played)]:
            played = shortest(ended)
            wrong = symptom("stops-early", valid=plays is seen.jumps, jumps=len(valid_moves(played.after)))
            yield seen.player.loss(played, "loop", wrong, "stops-early")
        elif any(played.ending == PLAYING for played in plays):
            yield Proof("loop", part)
        else:
            yield (can_be_given_a_jump(seen) or obstacle("jump", "never-goes-on")).hides("loop")


def _stops_early(played: PlayedMove) -> bool:
    if played.ending == ELSEWHERE and played.expected != played.before:  # "Play again?", too soon
        return played.right and bool(valid_moves(played.after))
    return played.ending == FINISHED and bool(valid_moves(played.after))
