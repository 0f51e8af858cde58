"""The seven invalid moves. Each is tried on a board where no other test would refuse it."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from loopboard.drawing import Cell
from loopboard.games.geometry import direction, steps_apart
from loopboard.games.stratagem import diagnoses
from loopboard.games.stratagem.diagnoses import wrapped
from loopboard.games.stratagem.probes.player import (
    StratagemPlayer,
    cause,
    cells_of,
    fault_of,
    rule_tried_by,
    symptom,
    valid_moves,
)
from loopboard.marking.assessment import Loss
from loopboard.marking.dialogue.layouts import Occupied
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove, Start, shortest, up_to_first_wrong
from loopboard.rules.stratagem import SIZE, Fault, is_on_board, landing
from loopboard.running.recording.actions import first_line, last_line

_EXAMPLES = 2  # of each shape of move


class _Trial(NamedTuple):
    shape: object
    move: Move
    full: Occupied
    empty: Occupied


@cache
def _trials() -> list[_Trial]:
    trials = []
    for row, col, down, across in itertools.product(range(-1, 5), range(-1, 5), range(-3, 4), range(-3, 4)):
        start = row, col
        over = start[0] + down, start[1] + across
        move, beyond, length = (*start, *over), landing(start, over), abs(down) + abs(across)
        pieces = frozenset(map(wrapped, (start, over)))
        if length == 1 and is_on_board(over):
            gap = frozenset([wrapped(beyond)])
            if not is_on_board(start) or not is_on_board(beyond):
                trials.append(_Trial(("edge", is_on_board(start), down, across), move, pieces, gap))
                continue
            trials.append(_Trial(("start", down, across), move, pieces - {start}, gap | {start}))
            trials.append(_Trial(("over", down, across), move, pieces - {over}, gap | {over}))
            trials.append(_Trial(("landing", down, across), move, pieces | gap, frozenset()))
        elif length == 1 and is_on_board(start):
            trials.append(_Trial(("over the edge", down, across), move, pieces, frozenset([wrapped(beyond)])))
        elif is_on_board(start) and is_on_board(over) and length <= 3:
            for way, end in enumerate(_landings(start, over)):
                if wrapped(end) not in pieces or not length:
                    trials.append(
                        _Trial((way, down, across), move, pieces, frozenset([wrapped(end)]) - pieces)
                    )
    for far in [(9, 9, 9, 8), (-4, 0, -4, 1), (0, -4, 1, -4), (4, 0, 4, 1), (0, 4, 1, 4)]:
        beyond = wrapped(landing(far[:2], far[2:]))
        trials.append(_Trial(far, far, frozenset(), frozenset([beyond])))
    return trials


def _landings(start: Cell, over: Cell) -> list[Cell]:
    """Where different programs would put the piece down, if they let a crooked or long jump by."""
    down, across = direction(start, over)
    ends = [landing(start, over), (2 * over[0] - start[0], 2 * over[1] - start[1])]
    ends += [
        (start[0] + 2 * down, start[1] + 2 * across),
        (over[0] + down, over[1]),
        (over[0], over[1] + across),
    ]
    return list(dict.fromkeys([*ends, (over[0] + down, start[1]), (start[0], over[1] + across)]))


def invalid_plays(player: StratagemPlayer, jumps: list[PlayedMove]) -> list[PlayedMove]:
    positions: dict[Occupied, tuple[Start, tuple[Move, ...]]] = {
        board: (s, ()) for board, s in player.starts.items()
    }
    for played in sorted(jumps, key=lambda played: len(played.moves)):
        if played.ending == PLAYING and valid_moves(played.after):
            positions.setdefault(played.after, (played.start, played.moves))
    plan: dict[Occupied, list[Move]] = defaultdict(list)
    examples: dict[object, int] = defaultdict(int)
    for trial in _trials():
        wanted = (
            _EXAMPLES if abs(trial.move[0] - trial.move[2]) + abs(trial.move[1] - trial.move[3]) <= 2 else 1
        )
        if examples[trial.shape] < wanted and _can_be_typed(player, trial.move):
            board = next((b for b in positions if trial.full <= b and trial.empty.isdisjoint(b)), None)
            if board is not None and trial.move not in plan[board]:
                examples[trial.shape] += 1
                plan[board].append(trial.move)
    # A program that never reaches two empty cells can only be tried with one.
    tried = {fault_of(board, move) for board, moves in plan.items() for move in moves}
    for fault in {Fault.START_EMPTY, Fault.OVER_EMPTY} - tried:
        for board, trial in itertools.product(positions, _trials()):
            if fault_of(board, trial.move) is fault:
                plan[board].append(trial.move)
                break
    return [played for board, moves in plan.items() for played in _try(player, *positions[board], moves)]


def _can_be_typed(player: StratagemPlayer, move: Move) -> bool:
    return min(move) >= 0 or not any(joint in player.template[0] for joint in ("{}{}", "{}-{}"))


def _try(
    player: StratagemPlayer, start: Start, lead: tuple[Move, ...], moves: list[Move]
) -> Iterator[PlayedMove]:
    while moves:
        plays = player.play(start, [*lead, *moves])[len(lead) :]
        count = len(up_to_first_wrong(plays))
        if not count:
            return
        yield from plays[: count - 1]
        alone = (
            plays[count - 1] if plays[count - 1].right else player.play(start, [*lead, moves[count - 1]])[-1]
        )
        yield plays[count - 1] if alone.right else alone
        moves = moves[count:]


def _also_needs(played: PlayedMove) -> Fault | None:
    """Another test, which many right programs rely on to refuse this move."""
    start, over = cells_of(played.move)
    if start == over:
        return Fault.LANDING_TAKEN
    far = 2 * over[0] - start[0], 2 * over[1] - start[1]
    if is_on_board(start) and rule_tried_by(played) is not Fault.LANDS_OFF_BOARD and not is_on_board(far):
        return Fault.LANDS_OFF_BOARD
    return None


def rules(player: StratagemPlayer, plays: list[PlayedMove]) -> Iterator[Loss]:
    wrong: dict[Fault | None, list[PlayedMove]] = defaultdict(list)
    for played in plays:
        if not played.right:
            wrong[rule_tried_by(played)].append(played)
    for fault in Fault:
        failed = [played for played in wrong[fault] if not (other := _also_needs(played)) or not wrong[other]]
        if fault is Fault.NOT_STRAIGHT and wrong[Fault.NOT_ADJACENT]:  # a long crooked move shows either
            failed = [played for played in failed if steps_apart(*cells_of(played.move)) == 1]
        if failed:
            played = _shortened(player, shortest(failed))
            actions = player.actions(played)
            rule = diagnoses.broken_rule(fault, *cells_of(played.move))
            mistake = diagnoses.why_allowed(fault, actions, first_line(actions, "write"))
            yield player.loss(
                played, fault.value, symptom("invalid-allowed", move=played.move, rule=rule), mistake
            )


def message(player: StratagemPlayer, plays: list[PlayedMove], jumps: list[PlayedMove]) -> Iterator[Loss]:
    usual = frozenset().union(*(played.said for played in jumps if played.right and played.ending == PLAYING))
    silent = [played for played in plays if played.right and not played.said - usual]
    if not silent and not any(played.said - usual and not played.broke for played in plays):
        silent = plays
    if silent:
        played = shortest(silent)
        played = player.play(played.start, [*_lead(player, played), played.move])[-1]
        mistake = cause("silent-refusal", "no-message", last_line(player.actions(played)[:12], "if"))
        yield player.loss(played, "message", symptom("silent-refusal", move=played.move), mistake)


def _shortened(player: StratagemPlayer, played: PlayedMove) -> PlayedMove:
    """The same move, on the same three cells, after as few jumps as can bring that about."""
    start, over = cells_of(played.move)
    cells = set(map(wrapped, [start, over, landing(start, over)]))
    games: list[tuple[Start, tuple[Move, ...], Occupied]] = [(s, (), s.board) for s in player.starts.values()]
    for _ in range(min(len(played.moves) - 1, 4)):
        for opening, lead, _ in [game for game in games if game[2] & cells == played.before & cells][:3]:
            plays = player.play(opening, [*lead, played.move])
            if len(plays) > len(lead) and all(s.right for s in plays[:-1]) and not plays[-1].right:
                return plays[-1]
        games = [
            (s, (*lead, m), player.after_move(b, m, SIZE)) for s, lead, b in games for m in valid_moves(b)
        ]
    return played


def _lead(player: StratagemPlayer, played: PlayedMove) -> list[Move]:
    return [
        earlier.move
        for earlier in player.play(played.start, played.moves[:-1])
        if earlier.after != earlier.before
    ]
