"""The start, valid jumps, and going on until the player stops."""

import ast
import random
import re
from collections.abc import Iterator

from loopboard.grading.marks import Findings, Loss, drawn
from loopboard.grading.stratagem.table import CELLS, StratagemTable, fault_of, valid_moves
from loopboard.grading.table import ELSEWHERE, PLAYING, Move, Step, first_line, last_line, shortest
from loopboard.grading.talk import fill, prompt_of, screen_of
from loopboard.grading.transcript import CRASH, FINISHED, CannotFollow
from loopboard.phrases import count_of, direction, listed
from loopboard.rules.stratagem import SIZE

_HEADINGS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
_WHOLE_GAMES = 6


def valid_steps(table: StratagemTable) -> list[Step]:
    """Every first move, and some games to their end."""
    starts, dice = list(table.starts.values())[:20], random.Random(0)
    steps = [step for s in starts for move in valid_moves(s.board) for step in table.play(s, [move])]
    for number in range(_WHOLE_GAMES):
        start = starts[number % len(starts)]
        board, moves = start.board, []
        while choices := valid_moves(board):
            moves.append(dice.choice(choices))
            board = table.after_move(board, moves[-1], SIZE)
        game = table.play(start, moves)
        steps += game[: next((i + 1 for i, step in enumerate(game) if not step.right), len(game))]
    return [step for step in steps if not _ends_unseen(step)]


def _ends_unseen(step: Step) -> bool:
    """The last jump of a game may be followed straight away by a goodbye, or by a new board."""
    return not step.right and not step.broke and not valid_moves(step.expected) and step.shown != step.before


def setup(table: StratagemTable) -> Iterator[Loss]:
    def loss(share: float, mistake: str, what: str, cause: str, seed: int) -> Loss:
        return table.loss_at("setup", share, mistake, what, table.opening, cause, _line_of_luck(table), seed)

    holes = {cell for board in table.starts for cell in CELLS - board}
    if odd := [start for board, start in table.starts.items() if len(board) != 15]:
        gaps = CELLS - odd[0].board
        shared = len(gaps) == SIZE and len({col for _, col in gaps}) == 1
        cause = (
            "Every row is the same list. Make a new list for each row."
            if shared
            else "Empty exactly one cell."
        )
        what = f"The game starts with {count_of(len(odd[0].board), 'piece')}, not 15."
        lost = loss(0.5, "aliased-rows" if shared else "wrong-start", what, cause, odd[0].seed)
        lost.expected = drawn(CELLS - {min(gaps, default=(0, 0))}, SIZE, table.piece)
        lost.actual = drawn(odd[0].board, SIZE, table.piece)
        yield lost
    elif table.failed_seeds:
        heard = table.talk.run(table.opening, table.failed_seeds[0])
        if not heard.problem:
            raise CannotFollow("Some of its starts couldn't be read.", screen_of(heard, table.opening))
        yield loss(0.5, "index-error", "Some games stop before the first move.", "", table.failed_seeds[0])
    elif holes != CELLS:
        what = f"The empty cell is never {min(CELLS - holes)}: only {len(holes)} of the 16 cells turn up."
        cause = "Choose the row and the column separately, each from 0 to 3."
        if len(holes) == 1:
            what, cause = (
                f"The empty cell is always {min(holes)}.",
                "Choose it with `random`, and set no seed.",
            )
        yield loss(0.5, "not-random", what, cause, 0)


def _line_of_luck(table: StratagemTable) -> int | None:
    calls = [node for node in ast.walk(table.talk.tree) if isinstance(node, ast.Call)]
    words = ("rand", "choice", "shuffle", "sample")
    return min(
        (call.lineno for call in calls if any(w in ast.unparse(call.func) for w in words)), default=None
    )


def _heading(move: Move) -> str:
    return _HEADINGS[direction((move[0], move[1]), (move[2], move[3]))]


def jump(table: StratagemTable, steps: list[Step]) -> Iterator[Loss]:
    wrong = [step for step in steps if not step.right]
    if wrong:
        ways = [way for way in _HEADINGS.values() if any(_heading(step.move) == way for step in wrong)]
        shares = [0.125 if any(s.right and _heading(s.move) == way for s in steps) else 0.25 for way in ways]
        step = shortest(wrong)
        actions = table.actions(step)
        mistake, cause, line = (
            "wrong-jump",
            "A jump empties two cells and fills one.",
            last_line(actions, "write"),
        )
        if step.after == step.before:
            mistake, cause, line = (
                "false-alarm",
                "This test refuses a valid move.",
                _refusing_line(table, step),
            )
        what = f"{step.move[:2]} over {step.move[2:]} is valid, but isn't carried out properly."
        yield table.loss(
            "jump", sum(shares), mistake, f"{what} Jumps {listed(ways)} go wrong.", step, cause, line
        )
    if table.is_transposed and not re.search(
        r"^((?!row).)*\bcol", prompt_of(table.talk.run(table.opening).turns[-1]).lower()
    ):
        step = next(step for step in steps if step.right)
        what, cause = (
            "Rows are drawn as columns, so a move doesn't do what the screen suggests.",
            "The row comes first.",
        )
        lost = table.loss(
            "jump", 0.5, "swapped-row-col", what, step, cause, last_line(table.actions(step), "read")
        )
        lost.actual = [list(row) for row in zip(*lost.expected, strict=True)]
        yield lost
    unseen = [step for step in steps if step.right and step.shown != step.after and valid_moves(step.after)]
    if unseen:
        step = shortest(unseen)
        if not table.eyes[SIZE].screen and _draws_something(table, steps):
            reason = "The game can be played, but its board couldn't be read from the screen."
            raise CannotFollow(reason, screen_of(table.talk.run(step.lines, step.start.seed), step.lines))
        what = f"After {step.move[:2]} over {step.move[2:]}, the new board isn't shown."
        line = last_line(table.actions(step), "write")
        lost = table.loss("jump", 0.5, "wrong-display", what, step, "Show the board after each jump.", line)
        lost.actual = [] if step.shown is None else drawn(step.shown, SIZE, table.piece)
        yield lost


def jump_after_refusal(table: StratagemTable, jumps: list[Step], refusals: list[Step]) -> Iterator[Loss]:
    firsts = {step.start: step.move for step in jumps if step.right and len(step.moves) == 1}
    refused = [
        step for step in refusals if step.right and step.ending == PLAYING and step.before == step.start.board
    ]
    for refusal in {
        fault_of(step.before, step.move): step for step in refused if step.start in firsts
    }.values():
        steps = table.play(refusal.start, [refusal.move, firsts[refusal.start]])
        if len(steps) == 2 and not steps[1].right:
            what = "After one refusal, a valid jump goes wrong."
            cause = "A variable keeps a value from an earlier turn. Set it afresh each time."
            yield table.loss("jump", 0.5, "not-reset", what, steps[1], cause, _refusing_line(table, steps[1]))
            return


def _refusing_line(table: StratagemTable, step: Step) -> int | None:
    actions = table.actions(step)
    drawing = next((i for i, action in enumerate(actions) if action.kind == "for"), len(actions))
    return last_line(actions[:drawing], "if") or first_line(actions, "if")


def _draws_something(table: StratagemTable, steps: list[Step]) -> bool:
    return len({step.said for step in steps if len(step.moves) == 1}) > 2 or any(
        len(s.said) > 4 for s in steps
    )


def loop(table: StratagemTable, jumps: list[Step], refusals: list[Step]) -> Iterator[Loss]:
    def stopped(step: Step) -> bool:
        if step.ending == ELSEWHERE and step.expected != step.before:  # "Play again?", too soon
            return step.right and bool(valid_moves(step.after))
        return step.ending == FINISHED and bool(valid_moves(step.after))

    for steps, after in ((jumps, "a valid move"), (refusals, "an invalid move")):
        if ended := [step for step in steps if stopped(step)]:
            step = shortest(ended)
            what = (
                f"The game stops after {after}, though {count_of(len(valid_moves(step.after)), 'jump')} can "
                "be made."
            )
            share = 0.5 if any(other.ending == PLAYING for other in [*jumps, *refusals]) else 1
            line = last_line(table.actions(step), "while", "if", "for")
            yield table.loss(
                "loop",
                share,
                "stops-early",
                what,
                step,
                "Only Ctrl-C, or having no move, should end the loop.",
                line,
            )


def remarks(table: StratagemTable, findings: Findings) -> None:
    start = next(iter(table.starts.values()))
    if (heard := table.talk.run([*start.lines, *fill(table.template, "abcd")], start.seed)).ending == CRASH:
        findings.crashes_on_letters = True
        findings.remarks.append(f"It crashes on line {heard.line} if letters are typed for a move.")
    for node in ast.walk(table.talk.tree):
        if isinstance(node, ast.Try) and node.handlers and node.handlers[0].type is None:
            if "input(" in "".join(map(ast.unparse, node.body)):
                line = node.handlers[0].lineno
                findings.remarks.append(
                    f"The bare `except:` on line {line} catches Ctrl-C too. Name `ValueError`."
                )
