"""The seven invalid moves. Each is tried on a board where no other test would refuse it."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from loopboard.drawing import Cell
from loopboard.games.geometry import direction
from loopboard.games.stratagem.diagnoses import wrapped
from loopboard.games.stratagem.probes.player import StratagemPlayer, fault_of, valid_moves
from loopboard.marking.dialogue.layouts import Occupied
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove, Start, up_to_first_wrong
from loopboard.rules.stratagem import Fault, is_on_board, landing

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


def played_by(
    player: StratagemPlayer, starts: dict[Occupied, Start], jumps: list[PlayedMove]
) -> list[PlayedMove]:
    positions: dict[Occupied, tuple[Start, tuple[Move, ...]]] = {
        board: (s, ()) for board, s in starts.items()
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
    for fault in (fault for fault in (Fault.START_EMPTY, Fault.OVER_EMPTY) if fault not in tried):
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
