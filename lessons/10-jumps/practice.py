"""Generators for %practice jumps, and for the lesson's worksheets."""

from loopboard.checking import every
from loopboard.practice import Drill, Topic, boards, lists, squares, swap

PIECES = [True, True, False]
# For each way: the jumped cell, the landing cell, the test of the edge, and one that lets a step too many by.
WAYS = {
    "up": ("[row - 1][col]", "[row - 2][col]", "row - 2 < 0", "row - 1 < 0"),
    "left": ("[row][col - 1]", "[row][col - 2]", "col - 2 < 0", "col - 1 < 0"),
    "down": ("[row + 1][col]", "[row + 2][col]", "row + 2 > 3", "row + 2 > 4"),
    "right": ("[row][col + 1]", "[row][col + 2]", "col + 2 > 3", "col + 2 > 4"),
}


def the_same_step_again(dice):
    animal, hops = dice.choice(["frog", "flea", "hare", "cricket"]), dice.randint(1, 3)
    further = "step" if hops == 1 else f"{hops} * step"
    return Drill(
        f"The {animal}",
        f"A {animal} hops along a line from `start` to `over`. It then makes the same hop "
        f"{['once', 'twice', 'three times'][hops - 1]} more. Set `to` to where it lands.",
        f"""
        step = over - start
        to = over + {further}
        """,
        cases=[
            case for case in every(start=range(7), over=range(7)) if 0 < abs(case["start"] - case["over"]) < 3
        ],
        result="to",
        slips=[
            swap("wrong-direction", "over - start", "start - over"),
            swap("wrong-formula", "to = over", "to = start"),
            swap("wrong-direction", "over - start", "abs(over - start)"),
        ],
        hint="A step is where it goes, minus where it was. It may be negative.",
    )


def how_far(dice):
    row, col = dice.sample(range(4), 2)
    test, words, close = dice.choice(
        [("== 1", "exactly 1", "<= 1"), ("== 2", "exactly 2", "<= 2"), ("<= 1", "at most 1", "< 1")]
    )
    return Drill(
        "How far away?",
        "Distance is rows apart plus columns apart. Set `near` to whether `row`, "
        f"`col` is at a distance of {words} "
        f"from row {row}, column {col}: `True` or `False`.",
        f"""
        distance = abs(row - {row}) + abs(col - {col})
        near = distance {test}
        """,
        cases=every(row=range(4), col=range(4)),
        result="near",
        click="true",
        slips=[
            swap("wrong-formula", f"abs(row - {row}) + abs(col - {col})", f"abs(row - {row} + col - {col})"),
            swap("wrong-condition", f"distance {test}", f"distance {close}"),
        ],
        hint="Take `abs` of each difference by itself, or one can cancel the other.",
    )


def make_a_jump(dice):
    way = dice.choice(list(WAYS))
    over, to, *_ = WAYS[way]
    lines = ["board[row][col] = False", f"board{over} = False", f"board{to} = True"]
    down, across = {"up": (-1, 0), "left": (0, -1), "down": (1, 0), "right": (0, 1)}[way]
    cases = []
    for case in squares(boards(dice, PIECES, [(3, 3), (3, 4), (4, 3)], each=3)):
        board, row, col = [line.copy() for line in case["board"]], case["row"], case["col"]
        if 0 <= row + 2 * down < len(board) and 0 <= col + 2 * across < len(board[0]):
            for step in range(3):
                board[row + step * down][col + step * across] = step < 2
            cases.append({**case, "board": board})
    return Drill(
        f"Jump {way}",
        f"The piece at `row`, `col` jumps {way}, over the piece next to it, which is removed. "
        "The jump is allowed. Change `board`, where `True` is a piece.",
        "\n".join(dice.sample(lines, 3)),
        cases=cases,
        result="board",
        click="visited",
        slips=[
            swap("not-removed", f"{over} = False", f"{over} = True"),
            swap("wrong-formula", f"{to} = True", f"{over} = True"),
        ],
        hint="Three cells change: the start, the jumped cell and the landing cell.",
    )


def a_chain_on_a_line(dice):
    gap, (way, sign) = dice.randint(2, 3), dice.choice([("left", "-"), ("right", "+")])
    name = dice.choice(["line", "stones"])
    return Drill(
        "A chain of tests",
        f"A piece at index `start` leaps {gap} places to the {way}. Set `word` to the first that is true: "
        f'`"off"` if it would land outside `{name}`, `"taken"` if `True` is there, and otherwise `"fine"`.',
        f"""
        to = start {sign} {gap}
        if not 0 <= to < len({name}):
            word = "off"
        elif {name}[to]:
            word = "taken"
        else:
            word = "fine"
        """,
        cases=[
            {name: line, "start": start}
            for line in lists(dice, [True, False], 4)[::2]
            for start in range(len(line))
        ],
        result="word",
        slips=[
            swap("negative-index", "0 <= to <", "to <")
            if sign == "-"
            else swap("index-error", "to < len", "to <= len"),
            swap("wrong-order", f"elif {name}", f"if {name}"),
            swap("landing-taken", f"{name}[to]", f"{name}[start]"),
        ],
        hint="Test the edge first. Join the tests with `elif`, so that only one of them speaks.",
    )


def straight_and_near(dice):
    row, col = dice.sample(range(5), 2)
    most = dice.randint(1, 3)
    return Drill(
        "Straight, and not too far",
        f"A piece at row {row}, column {col} moves along its row or its column, "
        "by at least 1 square and at most "
        f"{most}. Set `allowed` to whether it can reach `row`, `col`: `True` or `False`.",
        f"""
        down = abs(row - {row})
        across = abs(col - {col})
        straight = down == 0 or across == 0
        allowed = straight and 1 <= down + across <= {most}
        """,
        cases=every(row=range(5), col=range(5)),
        result="allowed",
        click="true",
        slips=[
            swap("off-by-one", "1 <= down", "0 <= down"),
            swap("wrong-condition", "0 or across", "0 and across"),
            swap("wrong-formula", f"abs(col - {col})", f"col - {col}"),
        ],
        hint="A move is straight if the row or the column doesn't change. Staying still isn't a move.",
    )


def may_it_jump(dice):
    way = dice.choice(list(WAYS))
    over, to, off, loose = WAYS[way]
    start, jumped = dice.sample(["[row][col]", over], 2)
    return Drill(
        f"Which can jump {way}?",
        "`board` is 4 by 4, and `True` is a piece. Set `allowed` to whether a piece stands at `row`, "
        "`col` and can jump "
        f"{way}: over a piece, into an empty cell on the board.",
        f"""
        if {off}:
            allowed = False
        elif not board{start} or not board{jumped}:
            allowed = False
        else:
            allowed = not board{to}
        """,
        cases=squares(boards(dice, PIECES, [(4, 4)], each=10)),
        result="allowed",
        click="true",
        slips=[
            swap("negative-index" if "< 0" in off else "index-error", off, loose),
            swap("wrong-condition", " or ", " and "),
            swap("landing-taken", f"not board{to}", "True"),
        ],
        hint="List the ways to be wrong, and test the edge before you look at any cell.",
    )


def count_the_jumps(dice):
    name = dice.choice(["line", "pegs", "stones"])
    way, numbers, loose, sign = dice.choice(
        [
            ("right", f"len({name}) - 2", f"len({name}) - 3", "+"),
            ("left", f"2, len({name})", f"len({name})", "-"),
        ]
    )
    return Drill(
        f"Count the jumps to the {way}",
        f"In `{name}`, `True` is a piece. Set `count` to how many pieces can jump {way}, "
        "over a piece and into an empty cell.",
        f"""
        count = 0
        for i in range({numbers}):
            if {name}[i] and {name}[i {sign} 1] and not {name}[i {sign} 2]:
                count += 1
        """,
        cases=[{name: line} for line in lists(dice, PIECES, 3) + lists(dice, PIECES, 6)],
        result="count",
        columns=["i", "count"],
        slips=[
            swap("negative-index" if sign == "-" else "off-by-one", f"range({numbers})", f"range({loose})"),
            swap("landing-taken", "and not ", "and "),
            swap("start-empty", f"if {name}[i] and ", "if "),
        ],
        hint="Try only the starts whose landing cell is in the list.",
    )


TOPIC = Topic(
    "jumps",
    easy=[the_same_step_again, how_far, make_a_jump],
    medium=[a_chain_on_a_line, straight_and_near],
    hard=[may_it_jump, count_the_jumps],
    worksheet=[(the_same_step_again, "table"), (a_chain_on_a_line, "table"), (may_it_jump, "click")],
)
