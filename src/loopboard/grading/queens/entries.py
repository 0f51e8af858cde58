"""The introduction, and what the program does with sizes and positions, good and bad."""

import re
from collections.abc import Iterator, Sequence

from loopboard.grading.marks import Findings, Loss, drawn
from loopboard.grading.queens.table import QueensTable
from loopboard.grading.screens import plain
from loopboard.grading.table import first_line
from loopboard.grading.talk import fill
from loopboard.grading.transcript import CRASH, WAITING

_LETTERS_IN_A_PROMPT = 75


def intro(table: QueensTable) -> Iterator[Loss]:
    lead = table.opening[: table.size_at]
    turns = table.talk.run([*lead, "0"]).turns
    lines = [line.strip() for turn in turns[: len(lead) + 1] for line in plain(turn.output).splitlines()]
    lines = [line for line in lines if re.search(r"[^\W\d_]", line)]
    asked_again = {line.strip() for line in plain(turns[-1].output).splitlines()}
    letters = sum(map(str.isalpha, "".join(lines)))
    # The question itself is no introduction, however many lines it takes.
    if letters <= _LETTERS_IN_A_PROMPT and not set(lines[:-1]) - asked_again:
        what = "Nothing introduces the game before the size is asked for."
        yield table.loss_at("intro", 1, "no-intro", what, lead, "Print a welcome and the aim first.", 1)


def size(table: QueensTable) -> Iterator[Loss]:
    talk, lead, good = table.talk, table.opening[: table.size_at], table.n
    accepted = talk.run([*lead, str(good)]).turns[-1].site
    line = next(map(int, re.findall(r"^\d+", table.size_site)), None)

    def lets_in(sizes: Sequence[int]) -> bool:
        if talk.run([*lead, *map(str, sizes)]).turns[-1].site in (accepted, ""):
            return True
        return talk.run([*lead, *map(str, [*sizes, good])]).turns[-1].site != accepted

    def loss(share: float, mistake: str, what: str, sizes: Sequence[int], cause: str) -> Loss:
        lines = [*lead, *map(str, sizes)]
        test = first_line(talk.run(lines, record_from=len(lines) - 1).actions, "if", "while")
        return table.loss_at("size", share, mistake, what, lines, cause, test or line)

    if let_in := [bad for bad in (3, 2, 1, 0, -1) if lets_in([bad])]:
        what = f"A size of {let_in[0]} should be turned away, and asked for again."
        edge = let_in == [3]
        cause = (
            "The test lets 3 through: the size must be more than 3."
            if edge
            else "Ask in a loop until the size is more than 3."
        )
        yield loss(
            1 / 3 if edge else 1 if len(let_in) == 5 else 2 / 3,
            "off-by-one" if edge else "wrong-condition",
            what,
            let_in[:1],
            cause,
        )
    elif tries := next((tries for tries in ([2, 3], [2, 3, 1], [3, 2, 1, 0, 3, 2]) if lets_in(tries)), None):
        what = f"It stops insisting after {len(tries)} sizes that are too small."
        yield loss(1 / 3, "asks-once", what, tries, "An `if` gives one more try; a `while` keeps on asking.")
    for n in (4, 5, 8):
        if talk.run([*lead, str(n)]).turns[-1].site != accepted:
            yield loss(
                1 / 3,
                "wrong-condition",
                f"A size of {n} should be accepted.",
                [n],
                "Any size above 3 is valid.",
            )
            return
        if n != 4 and not table.can_see(n) and _plays_small(table, n):
            yield loss(
                2 / 3,
                "fixed-size",
                f"A size of {n} gives a {good} × {good} board.",
                [n],
                "Build the board from the size that was typed.",
            )
            return


def _plays_small(table: QueensTable, n: int) -> bool:
    small, large = (
        table.first_turns(size, [table.good_square]).get(table.good_square) for size in (table.n, n)
    )
    return bool(small and large and small.grids and small.grids == large.grids)


def position(table: QueensTable) -> Iterator[Loss]:
    n, start = table.n, table.start(table.n)
    if table.first_number:
        what = "Rows and columns are numbered from 1. The task numbers them from 0."
        lines = [*start.lines, *fill(table.template, (0, 0))]
        yield table.loss_at(
            "position", 0.4, "off-by-one", what, lines, "Use the typed numbers as they are.", None
        )
    r, c = table.good_square
    groups: list[tuple[float, str, list[list[tuple[int, int]]]]] = [
        (0.5, "index-error", [[(n, c)], [(r, n)], [(n, n)], [(n + 5, c)], [(r, n + 5)]]),
        (0.5, "negative-index", [[(-1, c)], [(r, -1)], [(-1, -1)], [(r - n, c - n)]]),
        (0.4, "asks-once", [[(n, n)] * 2, [(-1, -1)] * 2, [(n, n)] * 4]),
    ]
    found = False
    for share, mistake, trials in groups:
        if (mistake == "asks-once" and found) or (
            mistake == "negative-index" and table.template in [("{}{}",), ("{}-{}",)]
        ):
            continue
        failures = [(squares, fault) for squares in trials if (fault := _fault(table, squares))]
        if failures:
            found = True
            yield _position_loss(table, share if len(failures) > 2 else share * 0.6, mistake, *failures[0])


def _fault(table: QueensTable, squares: list[tuple[int, int]]) -> tuple[list[str], str] | None:
    start = table.start(table.n)
    lines = [*start.lines, *(line for square in squares for line in table.lines_for(square))]
    heard = table.talk.run(lines)
    if heard.ending != WAITING:
        return lines[: len(heard.turns) - 1], "stops"
    if table.see(heard.turns[len(start.lines) + 1 :], table.n, frozenset([table.good_square]))[0]:
        return lines, "places"
    if squares[0][0] == squares[0][1]:  # then it can't be halfway through a position
        lines += table.lines_for(table.good_square)
        wanted, turns = frozenset([table.good_square]), table.talk.run(lines).turns
        if table.see(turns[-1:], table.n, wanted)[0] != wanted:
            return lines, "ignores"
    return None


def _position_loss(
    table: QueensTable,
    share: float,
    mistake: str,
    squares: list[tuple[int, int]],
    fault: tuple[list[str], str],
) -> Loss:
    lines, outcome = fault
    again = f", {len(squares)} times running," * (len(squares) > 1)
    what = f"{squares[0]}{again} is off the board, so it should be asked for again."
    cause = {
        "index-error": "Both numbers must be less than N.",
        "negative-index": "Nothing tests for a number below 0, and Python wraps it round.",
        "asks-once": "An `if` gives one more try; a `while` keeps on asking.",
    }[mistake]
    if outcome == "ignores":
        mistake, cause = "wrong-condition", "The valid position that follows it is lost."
    actions = table.talk.run(lines, record_from=len(table.opening)).actions
    loss = table.loss_at("position", share, mistake, what, lines, cause, first_line(actions, "if", "while"))
    if outcome == "places":
        seen = table.see(table.talk.run(lines).turns[-1:], table.n, frozenset())[0]
        loss.expected, loss.actual = (
            drawn(b, table.n, table.piece) for b in (frozenset(), seen or frozenset())
        )
    return loss


def letters(table: QueensTable, findings: Findings) -> None:
    trials = {
        "the size": [*table.opening[: table.size_at], "abc"],
        "a position": [*table.opening, *fill(table.template, "ab")],
    }
    for what, lines in trials.items():
        if (heard := table.talk.run(lines)).ending == CRASH:
            findings.crashes_on_letters = True
            findings.remarks.append(f"It crashes on line {heard.line} if letters are typed for {what}.")
