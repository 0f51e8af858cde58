"""The start, valid jumps, and going on until the player stops."""

import ast
import random
from collections.abc import Iterator

from loopboard.games.geometry import HEADINGS
from loopboard.games.stratagem import diagnoses
from loopboard.games.stratagem.probes.player import (
    CELLS,
    StratagemPlayer,
    cause,
    cells_of,
    fault_of,
    symptom,
    valid_moves,
)
from loopboard.marking.assessment import Assessment, Loss
from loopboard.marking.dialogue.conversation import fill, names_column_first, prompt_of
from loopboard.marking.dialogue.player import ELSEWHERE, PLAYING, PlayedMove, shortest, up_to_first_wrong
from loopboard.marking.sandbox.transcript import FINISHED
from loopboard.rules.stratagem import SIZE
from loopboard.running.recording.actions import first_line, last_line
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_WHOLE_GAMES = 6


def valid_plays(player: StratagemPlayer) -> list[PlayedMove]:
    """Every first move, and some games to their end."""
    starts, dice = list(player.starts.values())[:20], random.Random(0)
    plays = [played for s in starts for move in valid_moves(s.board) for played in player.play(s, [move])]
    for number in range(_WHOLE_GAMES):
        start = starts[number % len(starts)]
        board, moves = start.board, []
        while choices := valid_moves(board):
            moves.append(dice.choice(choices))
            board = player.after_move(board, moves[-1], SIZE)
        plays += up_to_first_wrong(player.play(start, moves))
    return [played for played in plays if not _ends_unseen(played)]


def _ends_unseen(played: PlayedMove) -> bool:
    """The last jump of a game may be followed straight away by a goodbye, or by a new board."""
    is_last = not valid_moves(played.expected)
    return is_last and not played.right and not played.broke and played.shown != played.before


def setup(player: StratagemPlayer) -> Iterator[Loss]:
    holes, line = {cell for board in player.starts for cell in CELLS - board}, _line_of_luck(player)
    if odd := next((start for board, start in player.starts.items() if len(board) != 15), None):
        gaps, mistake = CELLS - odd.board, cause("wrong-start", "one-gap", line)
        if len(gaps) == SIZE and len({col for _, col in gaps}) == 1:
            mistake = Mistake("aliased-rows", Message("board.shared-rows"), line)
        seen = symptom("wrong-count", pieces=len(odd.board))
        loss = player.loss_after(player.opening, "setup", seen, mistake, seed=odd.seed)
        loss.evidence.expected = player.drawn(CELLS - {min(gaps, default=(0, 0))}, SIZE)
        loss.evidence.actual = player.drawn(odd.board, SIZE)
        yield loss
    elif player.failed_seeds:
        seed = player.failed_seeds[0]
        if not player.conversation.run(player.opening, seed).problem:
            raise player.conversation.doubt(Message("stratagem-note.unreadable-start"), player.opening, seed)
        yield player.loss_after(
            player.opening, "setup", symptom("no-start"), Mistake("index-error"), seed=seed
        )
    elif holes != CELLS:
        seen = symptom("not-random", cells=len(holes), always=min(holes), never=min(CELLS - holes))
        mistake = cause("not-random", "no-luck" if len(holes) == 1 else "partial-luck", line)
        yield player.loss_after(player.opening, "setup", seen, mistake)


def _line_of_luck(player: StratagemPlayer) -> int | None:
    calls = [node for node in ast.walk(player.conversation.tree) if isinstance(node, ast.Call)]
    words = ("rand", "choice", "shuffle", "sample")
    return min(
        (call.lineno for call in calls if any(w in ast.unparse(call.func) for w in words)), default=None
    )


def jump(player: StratagemPlayer, plays: list[PlayedMove]) -> Iterator[Loss]:
    wrong = [played for played in plays if not played.right]
    if not wrong:
        return
    worked = [cells_of(played.move) for played in plays if played.right]
    ways = diagnoses.FailingWays.among([cells_of(played.move) for played in wrong], worked)
    played = shortest(wrong)
    mistake = cause("wrong-jump", "wrong-jump", last_line(player.actions(played), "write"))
    if played.after == played.before:
        refused = [cells_of(each.move) for each in plays if each.after == each.before]
        allowed = [cells_of(each.move) for each in plays if each.after != each.before]
        why = diagnoses.why_refused(refused, allowed) or Message("stratagem-cause.false-alarm")
        mistake = Mistake("false-alarm", why, _refusing_line(player, played))
    failing = [way for way in HEADINGS.values() if way in ways.always + ways.sometimes]
    extent = {"way-never-works": len(ways.always), "way-sometimes-fails": len(ways.sometimes)}
    yield player.loss(
        played, "jump", symptom("jump-goes-wrong", move=played.move, ways=failing), mistake, extent
    )


def display(player: StratagemPlayer, plays: list[PlayedMove]) -> Iterator[Loss]:
    conversation = player.conversation
    if player.is_transposed and not names_column_first(prompt_of(conversation.run(player.opening).turns[-1])):
        played = next(played for played in plays if played.right)
        mistake = cause("swapped-row-col", "swapped", last_line(player.actions(played), "read"))
        loss = player.loss(played, "jump", symptom("drawn-sideways"), mistake)
        loss.evidence.actual = [list(row) for row in zip(*loss.evidence.expected, strict=True)]
        yield loss
    if unseen := [p for p in plays if p.right and p.shown != p.after and valid_moves(p.after)]:
        played = shortest(unseen)
        if not player.readers[SIZE].screen and _draws_something(plays):
            raise conversation.doubt(
                Message("stratagem-note.unreadable-board"), played.lines, played.start.seed
            )
        mistake = cause("wrong-display", "not-redrawn", last_line(player.actions(played), "write"))
        loss = player.loss(played, "jump", symptom("board-not-shown", move=played.move), mistake)
        loss.evidence.actual = [] if played.shown is None else player.drawn(played.shown, SIZE)
        yield loss


def _draws_something(plays: list[PlayedMove]) -> bool:
    after_first_moves = {played.said for played in plays if len(played.moves) == 1}
    return len(after_first_moves) > 2 or any(len(played.said) > 4 for played in plays)


def jump_after_refusal(
    player: StratagemPlayer, jumps: list[PlayedMove], refusals: list[PlayedMove]
) -> Iterator[Loss]:
    firsts = {played.start: played.move for played in jumps if played.right and len(played.moves) == 1}
    one_of_each = {
        fault_of(played.before, played.move): played
        for played in refusals
        if played.right
        and played.ending == PLAYING
        and played.before == played.start.board
        and played.start in firsts
    }
    for refusal in one_of_each.values():
        plays = player.play(refusal.start, [refusal.move, firsts[refusal.start]])
        if len(plays) == 2 and not plays[1].right:
            mistake = Mistake("not-reset", Message("marker.stale-variable"), _refusing_line(player, plays[1]))
            yield player.loss(plays[1], "jump", symptom("wrong-after-refusal"), mistake)
            return


def _refusing_line(player: StratagemPlayer, played: PlayedMove) -> int | None:
    actions = player.actions(played)
    drawing = next((i for i, action in enumerate(actions) if action.kind == "for"), len(actions))
    return last_line(actions[:drawing], "if") or first_line(actions, "if")


def loop(player: StratagemPlayer, jumps: list[PlayedMove], refusals: list[PlayedMove]) -> Iterator[Loss]:
    def stopped(played: PlayedMove) -> bool:
        if played.ending == ELSEWHERE and played.expected != played.before:  # "Play again?", too soon
            return played.right and bool(valid_moves(played.after))
        return played.ending == FINISHED and bool(valid_moves(played.after))

    for plays in (jumps, refusals):
        if ended := [played for played in plays if stopped(played)]:
            played = shortest(ended)
            seen = symptom("stops-early", valid=plays is jumps, jumps=len(valid_moves(played.after)))
            mistake = cause(
                "stops-early", "stops-early", last_line(player.actions(played), "while", "if", "for")
            )
            ever_goes_on = any(other.ending == PLAYING for other in [*jumps, *refusals])
            yield player.loss(played, "loop", seen, mistake, "sometimes" if ever_goes_on else "always")


def remarks(player: StratagemPlayer, assessment: Assessment) -> None:
    start = next(iter(player.starts.values()))
    player.try_letters(assessment, "a move", [*start.lines, *fill(player.template, "abcd")], start.seed)
    for node in ast.walk(player.conversation.tree):
        if isinstance(node, ast.Try) and node.handlers and node.handlers[0].type is None:
            if "input(" in "".join(map(ast.unparse, node.body)):
                assessment.remarks.append(Message("stratagem-note.bare-except", line=node.handlers[0].lineno))
