"""Removing, the three kinds of line, and placing only where it is safe."""

import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from loopboard.drawing import Cell
from loopboard.grading.marks import Loss
from loopboard.grading.queens.table import SHARED, QueensTable, attackers
from loopboard.grading.screens import Board
from loopboard.grading.table import PLAYING, Move, Start, Step, first_line, last_line, shortest
from loopboard.grading.transcript import Action
from loopboard.phrases import direction, explain_attack, line_name, listed

_SIDES = {"row": 2, "column": 2, "diagonal": 4}
_MOST_HISTORIES = 3
_ENOUGH_FAILURES = 6  # in a row, to stop trying one direction


class Survey:
    """Tries squares beside standing queens. Each wrong result is tried again without the moves before it."""

    def __init__(self, table: QueensTable) -> None:
        self.table = table
        self.steps: list[Step] = []
        self.after_history: list[Step] = []  # wrong only because of earlier moves
        self.early_endings: list[Step] = []
        self._unusable: set[tuple[int, Move]] = set()  # squares that fail even on an empty board
        self._failures: Counter[Cell] = Counter()  # running, by the attacker's direction
        squares = _squares(table.n)
        self._try(table.n, [], squares)
        for at in squares:
            self._try(table.n, [at], squares)
        dice = random.Random(0)
        for n in (5, 8):
            if table.can_see(n):
                corners = list(itertools.product((0, n - 1), (0, n - 1)))
                self._try(n, [], corners)
                for at in corners:
                    self._try(n, [at], [*corners, *dice.sample(_squares(n), 3)])
                for _ in range(3):
                    self._try(n, _scattered(n, dice), dice.sample(_squares(n), 14))

    def _try(self, n: int, standing: list[Cell], squares: Sequence[Cell]) -> None:
        start, board = self.table.start(n), frozenset(standing)
        left = [at for at in dict.fromkeys(squares) if at not in board and (n, at) not in self._unusable]
        left = [
            at for at in left if all(self._failures[side] < _ENOUGH_FAILURES for side in _sides(board, at))
        ]
        if any((n, at) in self._unusable for at in standing):
            return
        at_once = len(left)
        while left:
            # A queen that is placed is taken off again, so that one game serves for many squares.
            trials = [[at] if attackers(board, at) else [at, at] for at in left[:at_once]]
            steps = self.table.play(start, [*standing, *itertools.chain(*trials)])
            steps = steps[: next((i + 1 for i, step in enumerate(steps) if not step.right), len(steps))]
            if not steps:
                return
            last = steps[-1]
            for step in steps:
                if len(sides := _sides(step.before, step.move)) == 1:
                    self._failures[sides[0]] = 0 if step.right else self._failures[sides[0]] + 1
            self.steps += [step for step in steps if step.right]
            if last.ending != PLAYING and not last.broke:
                self.early_endings.append(last)
            if not last.right:
                self._note_wrong(start, last)
            if len(steps) <= len(standing):
                return
            at_once = at_once * 2 if last.right else 1  # after a fault, the rest of a game is wasted
            left = left[left.index((last.move[0], last.move[1])) + 1 :]

    def _note_wrong(self, start: Start, step: Step) -> None:
        placed = [move for move in dict.fromkeys(step.moves) if move in step.before]
        direct = self.table.play(start, [*placed, step.move])[-1]
        if not direct.right and direct.move not in direct.before:
            alone = self.table.play(start, [step.move])[-1]
            direct = direct if alone.right else alone
        if not direct.right:
            self.steps.append(direct)
            if not direct.before:
                self._unusable.add((start.n, direct.move))
        elif len(self.after_history) < _MOST_HISTORIES:
            self.after_history.append(shrink(self.table, step))


def shrink(table: QueensTable, step: Step, early_ending: bool = False) -> Step:
    """Leave out every move, or pair of moves, that the fault doesn't need."""

    def still_shows(moves: tuple[Move, ...]) -> Step | None:
        steps = table.play(step.start, moves)
        if len(steps) < len(moves) or not all(earlier.right for earlier in steps[:-1]):
            return None
        ended = steps[-1].ending != PLAYING and len(steps[-1].after) < step.start.n
        return steps[-1] if (ended if early_ending else not steps[-1].right) else None

    for size in (2, 1):
        for i in reversed(range(len(step.moves) - size)):
            if i + size < len(step.moves):
                step = still_shows(step.moves[:i] + step.moves[i + size :]) or step
    return step


def _sides(board: Board, at: Sequence[int]) -> list[Cell]:
    return [direction((at[0], at[1]), queen) for queen in attackers(board, at)]


def _squares(n: int) -> list[Cell]:
    return list(itertools.product(range(n), range(n)))


def _scattered(n: int, dice: random.Random) -> list[Cell]:
    standing: list[Cell] = []
    for at in dice.sample(_squares(n), n * n):
        standing += [at] * (len(standing) < n // 2 and not attackers(frozenset(standing), at))
    return standing


def _kind(square: Sequence[int], queen: Cell) -> str:
    return "row" if square[0] == queen[0] else "column" if square[1] == queen[1] else "diagonal"


def losses(survey: Survey) -> Iterator[Loss]:
    table = survey.table
    removals = [step for step in survey.steps if step.move in step.before]
    safe = [step for step in survey.steps if step.move in step.expected - step.before]
    unsafe = [step for step in survey.steps if step.expected == step.before]
    usual = frozenset().union(*(step.said for step in safe if step.right))
    # It may notice an attack, say so, and place the queen all the same.
    overruled = [step for step in unsafe if not step.right and not step.broke and step.said - usual]
    noticed = {id(step) for step in unsafe if step.right} | set(map(id, overruled))

    yield from _removal(table, removals)
    if any(step.right and step.before for step in safe):
        yield from _missed_lines(table, unsafe, noticed)
        yield from _false_alarms(table, [step for step in safe if not step.right])
    elif refused := [step for step in safe if step.before]:
        step = shortest(refused)
        what = f"No second queen can be placed: {step.move} is safe, but isn't taken."
        shared = SHARED in (table.screen_way, table.memory_way)
        mistake, cause = (
            ("aliased-rows", "The first queen shows in every row.") if shared else ("false-alarm", "")
        )
        yield table.loss("only-safe", 0.6, mistake, what, step, cause, last_line(table.actions(step), "if"))
        for item in _SIDES:
            what = f"Every square is refused once a queen stands, so nothing shows that the {item} is tested."
            yield table.loss(item, 1, mistake, what, step, cause, None)
    yield from _refusals(table, unsafe, overruled, usual)
    yield from _histories(survey)


def _removal(table: QueensTable, removals: list[Step]) -> Iterator[Loss]:
    if wrong := [step for step in removals if not step.right]:
        step = shortest(wrong)
        what = f"Choosing {step.move} again should take that queen off, and change nothing else."
        actions = table.actions(step)
        writes = [action for action in actions if action.kind == "write"]
        cause = "Nothing writes to the board. Test for a queen on the square before you test for safety."
        if writes:
            twice = [action.cell for action in writes].count(step.move) > 1  # type: ignore[arg-type]
            cause = (
                "She is taken off and put back: use `elif`."
                if twice
                else "This line changes the board wrongly."
            )
        share = 0.5 if any(step.right for step in removals) else 1
        yield table.loss(
            "removal",
            share,
            "no-removal",
            what,
            step,
            cause,
            last_line(writes, "write") or last_line(actions, "if"),
        )


def _missed_lines(table: QueensTable, unsafe: list[Step], noticed: set[int]) -> Iterator[Loss]:
    by_side: dict[str, dict[Cell, list[Step]]] = defaultdict(lambda: defaultdict(list))
    for step in unsafe:
        if len(queens := attackers(step.before, step.move)) == 1:
            by_side[_kind(step.move, queens[0])][direction((step.move[0], step.move[1]), queens[0])].append(
                step
            )
    for item, sides in by_side.items():
        missed = {side: [step for step in steps if id(step) not in noticed] for side, steps in sides.items()}
        share = sum(1 if len(missed[side]) == len(sides[side]) else 0.5 for side in sides if missed[side])
        if share:
            blind = [step for side in sides if len(missed[side]) == len(sides[side]) for step in missed[side]]
            step = shortest(blind or sum(missed.values(), []))
            caught = [each for steps in sides.values() for each in steps if each.right]
            yield _miss(table, item, share / _SIDES[item], step, bool(blind), caught)


def _before_the_change(actions: list[Action]) -> list[Action]:
    """What is read afterwards is read to be printed."""
    return actions[
        : next((i + 1 for i, action in enumerate(actions) if action.kind == "write"), len(actions))
    ]


def _miss(table: QueensTable, item: str, share: float, step: Step, always: bool, caught: list[Step]) -> Loss:
    square, queen = (step.move[0], step.move[1]), attackers(step.before, step.move)[0]
    what = f"{square} should be refused: {explain_attack(square, queen)}."
    if step.broke:
        return table.loss(item, share, _breakage(step), what, step, "", None)
    actions = _before_the_change(table.actions(step))
    reads = [action for action in actions if action.kind == "read" and action.cell and action.cell != square]
    along = [
        action
        for action in reads
        if action.cell and attackers(frozenset([action.cell]), square) and _kind(square, action.cell) == item
    ]
    if line := next((action.line for action in reads if action.cell == queen), None):
        mistake, cause = (
            f"missed-{item}",
            "The code looks at that queen, but doesn't count her, or forgets her.",
        )
    elif not any(action.kind == "write" for action in actions):  # not a list of lists: nothing was recorded
        mistake, cause = f"missed-{item}", ""
    elif always or not along:
        mistake, cause = (
            f"missed-{item}",
            f"Nothing looks at {queen}, along {line_name(square, queen)}.",
        )
    else:
        mistake, cause = "off-by-one", f"The loop stops before it reaches {queen}."
    if not line and not along and caught:  # the line that finds a queen on the other side
        finder = attackers(caught[0].before, caught[0].move)[0]
        line = next((action.line for action in table.actions(caught[0]) if action.cell == finder), None)
    return table.loss(
        item,
        share,
        mistake,
        what,
        step,
        cause,
        line or last_line(along, "read") or first_line(actions, "write"),
    )


def _breakage(step: Step) -> str:
    return (
        "index-error"
        if "IndexError" in step.problem
        else "crash"
        if step.ending == "crash"
        else "endless-loop"
    )


def _false_alarms(table: QueensTable, wrong: list[Step]) -> Iterator[Loss]:
    """A safe square that isn't taken is charged to the test that stood in its way."""
    kinds: dict[object, list[Step]] = defaultdict(list)
    for step in wrong:
        kinds[step.line, bool(step.before), step.after == step.before].append(step)
    charged = set()
    for steps in kinds.values():
        step = shortest(steps)
        item, mistake, cause, line = _culprit(table, step)
        if item not in charged:
            charged.add(item)
            what = f"{step.move} is safe, so a queen should be placed there."
            yield table.loss(
                item, 0.4 if item in ("position", "only-safe") else 0.5, mistake, what, step, cause, line
            )


def _culprit(table: QueensTable, step: Step) -> tuple[str, str, str, int | None]:
    actions = table.actions(step)
    reads = [action for action in actions if action.kind == "read" and action.cell != step.move]
    if step.after != step.before and not step.broke:
        return "only-safe", "wrong-square", "The wrong squares change.", first_line(actions, "write")
    if not step.before and not step.broke and not reads:
        cause = "The test of the position turns away a square that is on the board."
        return "position", "off-by-one", cause, first_line(actions, "if", "while")
    finder = next((action for action in reads if action.cell in step.before), None)
    line = step.line or (finder.line if finder else last_line(actions, "if"))
    looked = {action.cell for action in reads if action.line == line and action.cell}
    if not looked:  # an endless loop is reported at its head, and reads on the lines below
        looked = {action.cell for action in reads[-3:] if action.cell and step.ending == "endless"}
    row, col = step.move
    lines = {"row": all(r == row for r, _ in looked), "column": all(c == col for _, c in looked)}
    item = next((name for name, fits in lines.items() if fits), "diagonal") if looked else "only-safe"
    elsewhere = {(r, c) for r, c in looked if r != row and c != col}
    if len(elsewhere) >= step.start.n - 1:  # a whole line, but the wrong one
        item = (
            "column"
            if all(r == col for r, _ in elsewhere)
            else "row"
            if all(c == row for _, c in elsewhere)
            else item
        )
    if step.broke:
        return item, _breakage(step), "", line
    if finder and finder.wraps:
        return (
            item,
            "negative-index",
            f"An index below 0 wraps round, and finds the queen at {finder.cell}.",
            line,
        )
    return item, "false-alarm", "This test counts a queen who doesn't attack the square.", line


def _refusals(
    table: QueensTable, unsafe: list[Step], overruled: list[Step], usual: frozenset[str]
) -> Iterator[Loss]:
    refused = [step for step in unsafe if step.right]
    placed = overruled or ([step for step in unsafe if not step.broke] if not refused else [])
    if placed:
        step = shortest(placed)
        cause = "It says that the square is unsafe, and changes the board anyway." * bool(overruled)
        what = f"{step.move} is not safe, so the board should stay as it is."
        line = first_line(table.actions(step), "write")
        yield table.loss(
            "only-safe",
            0.6 if overruled else 1,
            "placed-unsafe",
            what,
            step,
            cause or "No test guards this line.",
            line,
        )
    if silent := [step for step in refused if not step.said - usual]:
        step = shortest(silent)
        what = f"{step.move} is rightly refused, but the player isn't told that it is unsafe."
        share, line = 0.4 if len(silent) == len(refused) else 0.2, last_line(table.actions(step), "if")
        yield table.loss(
            "only-safe", share, "silent-refusal", what, step, "This path prints no message.", line
        )


def _histories(survey: Survey) -> Iterator[Loss]:
    if survey.after_history:
        table, step = survey.table, shortest(survey.after_history)
        removed = any(other.move in other.before for other in table.play(step.start, step.moves))
        earlier = listed([str(move) for move in step.moves[:-1]])
        what = (
            f"After {earlier}, the move {step.move} goes wrong, though it works on the same board otherwise."
        )
        cause = "A variable keeps a value from an earlier turn. Set it afresh each time."
        line = last_line(table.actions(step), "if")
        yield table.loss("removal" if removed else "only-safe", 0.5, "not-reset", what, step, cause, line)
