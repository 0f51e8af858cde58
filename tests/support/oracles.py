"""Plain judges of the two programs in samples/bases, and of changed copies of them.

They share no code with the marker. They know how those programs are typed to, and read their `board`.
"""

import contextlib
import io
import itertools
import random
import re
import sys
from functools import lru_cache
from typing import NamedTuple
from unittest import mock


class Run(NamedTuple):
    state: str  # "waiting", "ended" or "broke"
    unread: int  # how many of the lines it never read
    last_output: str  # since the last line that it read
    output: str
    board: list


class _Stop(BaseException):
    pass


@lru_cache(maxsize=1)
def _compiled(source):
    return compile(source, "<judged>", "exec")


def run(source, lines, seed=0):
    left, outputs, steps = list(lines), [""], itertools.count()

    class Screen(io.TextIOBase):
        def write(self, text):
            outputs[-1] += text

    def typed(prompt=""):
        outputs[-1] += prompt
        if not left:
            raise _Stop("waiting")
        outputs.append("")
        return left.pop(0)

    def count(frame, _event, _argument):
        if next(steps) > 3000 * (len(lines) + 1):
            raise _Stop("broke")
        return count if frame.f_code.co_filename == "<judged>" else None

    variables, state, tracer = {}, "ended", sys.gettrace()
    random.seed(seed)
    sys.settrace(count)
    try:
        with contextlib.redirect_stdout(Screen()), mock.patch("builtins.input", typed):
            exec(_compiled(source), variables)
    except _Stop as stop:
        state = stop.args[0]
    except SystemExit:
        pass
    except Exception:
        state = "broke"
    finally:
        sys.settrace(tracer)
    return Run(state, len(left), outputs[-1], "".join(outputs), variables.get("board", []))


def _cells(board, piece):
    rows = [row if isinstance(row, list) else [] for row in board]
    return {(r, c) for r, row in enumerate(rows) for c, held in enumerate(row) if held == piece}


# Angry Queens

WIN = [(0, 1), (1, 3), (2, 0), (3, 2)]


def _queens_run(source, moves, *more, n=4):
    return run(source, [str(n), *(f"{r} {c}" for r, c in moves), *more])


def queens_items_seen(source):
    """The items of which anything at all can be seen to work."""

    def standing(*moves):
        result = _queens_run(source, moves)
        return None if result.unread else _cells(result.board, "Q")

    def notices(square):
        result = _queens_run(source, [(1, 1), square])
        return not result.unread and (
            standing((1, 1), square) == {(1, 1)} or "not safe" in result.last_output
        )

    def refuses(bad, good, lead):
        turned_away, taken = run(source, [*lead, bad]), run(source, [*lead, good])
        return turned_away.state != "broke" and not turned_away.unread and turned_away != taken

    takes_two = any(standing((1, 1), at) == {(1, 1), at} for at in [(2, 3), (3, 2), (0, 3), (3, 0)])
    lines = {
        "row": [(1, 0), (1, 3)],
        "column": [(0, 1), (3, 1)],
        "diagonal": [(0, 0), (0, 2), (2, 0), (3, 3)],
    }
    seen = {line: takes_two and any(map(notices, squares)) for line, squares in lines.items()}
    seen["only-safe"] = any(seen.values())
    seen["intro"] = bool(re.search("Welcome|goal|board so|occupy|diagonal on", run(source, []).output))
    seen["size"] = any(refuses(bad, "4", []) and not run(source, [bad]).board for bad in ("3", "1"))
    seen["position"] = any(
        refuses(bad, "1 2", ["4"]) and not _cells(run(source, ["4", bad]).board, "Q")
        for bad in ("4 4", "-1 -1")
    )
    seen["removal"] = standing((1, 2)) == {(1, 2)} and standing((1, 2), (1, 2)) == set()
    seen["display"] = "* *" in _queens_run(source, [(1, 2)]).output
    won = _queens_run(source, WIN)
    seen["win"] = not won.unread and not _asks_for_a_position(won) and standing(*WIN[:3]) == set(WIN[:3])
    games = [_queens_run(source, WIN[:count], "y", "5") for count in range(1, 5)]
    seen["replay"] = any(not game.unread and len(game.board) == 5 for game in games)
    return {item for item, is_seen in seen.items() if is_seen}


def _asks_for_a_position(result):
    return (
        result.state == "waiting"
        and not re.search("play again|Specify", result.last_output)
        and ("won" not in result.last_output)
    )


def queens_plays_rightly(source, dice):
    """Over long random games, in which the same square is often tried again."""
    for n in (4, 4, 5, 6):
        moves, standing, boards, refusals = [], set(), [], 0
        while len(moves) < 80 and len(standing) < n:
            at = moves[-1] if moves and dice.random() < 0.3 else (dice.randrange(n), dice.randrange(n))
            attacked = any(r == at[0] or c == at[1] or abs(r - at[0]) == abs(c - at[1]) for r, c in standing)
            if at in standing or not attacked:
                standing = standing ^ {at}
            else:
                refusals += 1
            moves.append(at)
            boards += [" ".join("Q" if (r, c) in standing else "*" for c in range(n)) for r in range(n)]
        result = _queens_run(source, moves, n=n)
        if (
            not _shows(result, boards, is_won=len(standing) == n)
            or result.output.count("not safe") != refusals
        ):
            return False
    won = _queens_run(source, [WIN[0], WIN[0], (3, 3), (3, 2), (3, 3), *WIN])
    return not won.unread and "won" in won.last_output


def _shows(result, boards, is_won):
    drawn = re.findall(r"(?m)^[Q*](?: [Q*])*$", result.output)
    is_going = result.state == "waiting" and not result.unread
    return is_going and drawn == boards and ("won" in result.last_output) == is_won


# Stratagem

SQUARES = list(itertools.product(range(4), range(4)))
STEPS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def _fault(pieces, start, over):
    down, across = over[0] - start[0], over[1] - start[1]
    landing = over[0] + down, over[1] + across
    tests = {
        "off-board": start not in SQUARES or over not in SQUARES,
        "not-straight": down and across,
        "not-adjacent": abs(down + across) != 1,
        "lands-off-board": landing not in SQUARES,
        "start-empty": start not in pieces,
        "over-empty": over not in pieces,
        "landing-taken": landing in pieces,
    }
    return next((name for name, fails in tests.items() if fails), None)


def _after(pieces, start, over):
    if _fault(pieces, start, over):
        return pieces
    return pieces - {start, over} | {(2 * over[0] - start[0], 2 * over[1] - start[1])}


def _stratagem_run(source, moves, seed):
    return run(source, [f"{r} {c}" for move in moves for r, c in move], seed)


def _neighbour_moves():
    return [((r, c), (r + down, c + across)) for r, c in SQUARES for down, across in STEPS]


def stratagem_items_seen(source):
    starts = [_cells(run(source, [], seed).board, True) for seed in range(4)]
    if not any(12 <= len(pieces) <= 15 for pieces in starts):
        return {"loop"} if run(source, ["0 0", "0 1"]).state == "waiting" else set()
    seen = {"setup"}
    for seed, pieces in enumerate(starts):
        valid = [move for move in _neighbour_moves() if not _fault(pieces, *move)]
        responses = {_stratagem_run(source, [move], seed).last_output for move in valid}
        for move in [
            *_neighbour_moves(),
            ((0, 0), (1, 1)),
            ((1, 1), (2, 2)),
            ((0, 0), (0, 2)),
            ((1, 0), (1, 0)),
        ]:
            result, fault = _stratagem_run(source, [move], seed), _fault(pieces, *move)
            if result.unread or result.state == "broke":
                continue
            if result.state == "waiting":
                seen.add("loop")
            if _cells(result.board, True) != _after(pieces, *move):
                continue
            if not fault:
                seen.add("jump")
            elif "Invalid" in result.last_output and result.last_output not in responses:
                seen |= {fault, "message"}
            elif "jump" in seen:
                seen.add(fault)
    return seen


def stratagem_plays_rightly(source, dice):
    """Over random games to their end, with many an invalid move, often twice running."""
    for seed in range(8):
        pieces, moves = _cells(run(source, [], seed).board, True), []
        while valid := [move for move in _neighbour_moves() if not _fault(pieces, *move)]:
            anywhere = [tuple((dice.randint(-1, 4), dice.randint(-1, 4)) for _ in "so") for _ in range(4)]
            tries = [*dice.sample(_neighbour_moves(), 12), *anywhere]
            moves += [move for move in tries if _fault(pieces, *move) for _ in range(dice.randint(1, 2))]
            moves.append(dice.choice(valid))
            pieces = _after(pieces, *moves[-1])
        result = _stratagem_run(source, moves, seed)
        if result.unread or result.state == "broke" or _cells(result.board, True) != pieces or not moves:
            return False
    return True
