"""The seven invalid moves. Each is tried on a board where no other test would refuse it."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from loopboard.drawing import Cell
from loopboard.grading.marks import Loss
from loopboard.grading.screens import Board
from loopboard.grading.stratagem.table import CELLS, StratagemTable, fault_of, valid_moves
from loopboard.grading.table import PLAYING, Move, Start, Step, first_line, last_line, shortest
from loopboard.phrases import direction, explain_fault
from loopboard.rules.stratagem import SIZE, Fault, is_on_board, landing

_EXAMPLES = 2  # of each shape of move


class _Trial(NamedTuple):
    shape: object
    move: Move
    full: Board
    empty: Board


@cache
def _trials() -> list[_Trial]:
    trials = []
    for row, col, down, across in itertools.product(range(-1, 5), range(-1, 5), range(-3, 4), range(-3, 4)):
        start = row, col
        over = start[0] + down, start[1] + across
        move, beyond, length = (*start, *over), landing(start, over), abs(down) + abs(across)
        pieces = frozenset(map(_wrapped, (start, over)))
        if length == 1 and is_on_board(over):
            gap = frozenset([_wrapped(beyond)])
            if not is_on_board(start) or not is_on_board(beyond):
                trials.append(_Trial(("edge", is_on_board(start), down, across), move, pieces, gap))
                continue
            trials.append(_Trial(("start", down, across), move, pieces - {start}, gap | {start}))
            trials.append(_Trial(("over", down, across), move, pieces - {over}, gap | {over}))
            trials.append(_Trial(("landing", down, across), move, pieces | gap, frozenset()))
        elif length == 1 and is_on_board(start):
            trials.append(
                _Trial(("over the edge", down, across), move, pieces, frozenset([_wrapped(beyond)]))
            )
        elif is_on_board(start) and is_on_board(over) and length <= 3:
            for way, end in enumerate(_landings(start, over)):
                if _wrapped(end) not in pieces or not length:
                    trials.append(
                        _Trial((way, down, across), move, pieces, frozenset([_wrapped(end)]) - pieces)
                    )
    for far in [(9, 9, 9, 8), (-4, 0, -4, 1), (0, -4, 1, -4), (4, 0, 4, 1), (0, 4, 1, 4)]:
        beyond = _wrapped(landing(far[:2], far[2:]))
        trials.append(_Trial(far, far, frozenset(), frozenset([beyond])))
    return trials


def _wrapped(cell: Cell) -> Cell:
    return cell[0] % SIZE, cell[1] % SIZE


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


def invalid_steps(table: StratagemTable, jumps: list[Step]) -> list[Step]:
    positions: dict[Board, tuple[Start, tuple[Move, ...]]] = {
        board: (s, ()) for board, s in table.starts.items()
    }
    for step in sorted(jumps, key=lambda step: len(step.moves)):
        if step.ending == PLAYING and valid_moves(step.after):
            positions.setdefault(step.after, (step.start, step.moves))
    plan: dict[Board, list[Move]] = defaultdict(list)
    examples: dict[object, int] = defaultdict(int)
    for trial in _trials():
        wanted = (
            _EXAMPLES if abs(trial.move[0] - trial.move[2]) + abs(trial.move[1] - trial.move[3]) <= 2 else 1
        )
        if examples[trial.shape] < wanted and _can_be_typed(table, trial.move):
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
    return [step for board, moves in plan.items() for step in _try(table, *positions[board], moves)]


def _can_be_typed(table: StratagemTable, move: Move) -> bool:
    return min(move) >= 0 or not any(joint in table.template[0] for joint in ("{}{}", "{}-{}"))


def _try(table: StratagemTable, start: Start, lead: tuple[Move, ...], moves: list[Move]) -> Iterator[Step]:
    while moves:
        steps = table.play(start, [*lead, *moves])[len(lead) :]
        count = next((i + 1 for i, step in enumerate(steps) if not step.right), len(steps))
        if not count:
            return
        yield from steps[: count - 1]
        alone = (
            steps[count - 1] if steps[count - 1].right else table.play(start, [*lead, moves[count - 1]])[-1]
        )
        yield steps[count - 1] if alone.right else alone
        moves = moves[count:]


def _kind(step: Step) -> Fault | None:
    """The rule that this move was chosen to try. One that breaks two is a test of neither alone."""
    row, col, over_row, over_col = step.move
    if {(row, col), (over_row, over_col)} <= CELLS and abs(row - over_row) + abs(col - over_col) != 1:
        return Fault.NOT_STRAIGHT if row != over_row and col != over_col else Fault.NOT_ADJACENT
    return fault_of(step.before, step.move)


def _also_needs(step: Step) -> Fault | None:
    """Another test, which many right programs rely on to refuse this move."""
    start, over = (step.move[0], step.move[1]), (step.move[2], step.move[3])
    if start == over:
        return Fault.LANDING_TAKEN
    far = 2 * over[0] - start[0], 2 * over[1] - start[1]
    if is_on_board(start) and _kind(step) is not Fault.LANDS_OFF_BOARD and not is_on_board(far):
        return Fault.LANDS_OFF_BOARD
    return None


def losses(table: StratagemTable, steps: list[Step], jumps: list[Step]) -> Iterator[Loss]:
    wrong: dict[Fault | None, list[Step]] = defaultdict(list)
    for step in steps:
        wrong[_kind(step)] += [step] * (not step.right)
    for fault in Fault:
        failed = [step for step in wrong[fault] if not (other := _also_needs(step)) or not wrong[other]]
        if fault is Fault.NOT_STRAIGHT and wrong[Fault.NOT_ADJACENT]:  # a long crooked move shows either
            failed = [
                step for step in failed if max(abs(step.move[i] - step.move[i + 2]) for i in (0, 1)) == 1
            ]
        if failed:
            step = _shortened(table, shortest(failed))
            start, over = (step.move[0], step.move[1]), (step.move[2], step.move[3])
            what = f"{start} over {over} should be refused. {explain_fault(fault, start, over)}"
            actions = table.actions(step)
            wrap = next((action for action in actions if action.wraps), None)
            cause = (
                "An index below 0 gives no error: it wraps round."
                if wrap
                else "No test stops the move before this line."
            )
            yield table.loss(
                fault.value,
                1,
                fault.value,
                what,
                step,
                cause,
                wrap.line if wrap else first_line(actions, "write"),
            )

    usual = frozenset().union(*(step.said for step in jumps if step.right and step.ending == PLAYING))
    refused = [step for step in steps if step.right]
    told = [step for step in steps if step.said - usual and not step.broke]
    if silent := [step for step in refused if not step.said - usual] or ([] if told else steps):
        step = shortest(silent)
        step = table.play(step.start, [*_lead(table, step), step.move])[-1]
        what = f"Nothing tells the player that {step.move[:2]} over {step.move[2:]} is invalid."
        line = last_line(table.actions(step)[:12], "if")
        yield table.loss(
            "message", 1, "silent-refusal", what, step, "Print a message for each invalid move.", line
        )


def _shortened(table: StratagemTable, step: Step) -> Step:
    """The same move, on the same three cells, after as few jumps as can bring that about."""
    start, over = (step.move[0], step.move[1]), (step.move[2], step.move[3])
    cells = set(map(_wrapped, [start, over, landing(start, over)]))
    games: list[tuple[Start, tuple[Move, ...], Board]] = [(s, (), s.board) for s in table.starts.values()]
    for _ in range(min(len(step.moves) - 1, 4)):
        for opening, lead, _ in [game for game in games if game[2] & cells == step.before & cells][:3]:
            steps = table.play(opening, [*lead, step.move])
            if len(steps) > len(lead) and all(s.right for s in steps[:-1]) and not steps[-1].right:
                return steps[-1]
        games = [
            (s, (*lead, m), table.after_move(b, m, SIZE)) for s, lead, b in games for m in valid_moves(b)
        ]
    return step


def _lead(table: StratagemTable, step: Step) -> list[Move]:
    return [
        earlier.move for earlier in table.play(step.start, step.moves[:-1]) if earlier.after != earlier.before
    ]
