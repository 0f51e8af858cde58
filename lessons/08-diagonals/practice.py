"""Generators for %practice diagonals, and for the lesson's worksheets."""

from loopboard.checking import every
from loopboard.practice import Drill, Topic, boards, indented, missing, moved, squares, swap

WAYS = {
    "up and to the left": ("-", "-"),
    "up and to the right": ("-", "+"),
    "down and to the left": ("+", "-"),
    "down and to the right": ("+", "+"),
}
OTHER = {"+": "-", "-": "+"}
NAMES = ["board", "coins", "berries"]
ON_BOARD = "0 <= r < n and 0 <= c < n"


def cases(dice, name, values, sizes=(3, 4, 5)):
    some = boards(dice, values, [(n, n) for n in sizes], each=2)
    return [{**case, "n": len(case[name])} for case in squares(some, name)]


def a_long_diagonal(dice):
    name = dice.choice(NAMES)
    way, square, slipped = dice.choice(
        [
            ("top left to bottom right", "[i][i]", "[i][0]"),
            ("top right to bottom left", "[i][n - 1 - i]", "[i][i]"),
            ("bottom left to top right", "[n - 1 - i][i]", "[-i][i]"),
        ]
    )
    some = boards(dice, range(1, 10), [(2, 2), (3, 3), (4, 4), (5, 5)])
    return Drill(
        "Corner to corner",
        f"`{name}` is `n` by `n`. Set `total` to the sum of its diagonal from {way}.",
        f"""
        total = 0
        for i in range(n):
            total += {name}{square}
        """,
        cases=[{name: board, "n": len(board)} for board in some],
        result="total",
        click="visited",
        columns=["i", "total"],
        slips=[swap("wrong-direction", square, slipped), swap("off-by-one", "range(n)", "range(n - 1)")],
        hint="Write the squares down for a 4 by 4 board. How do the row and the column follow from `i`?",
    )


def walk_to_the_edge(dice):
    name, (way, (down, across)) = dice.choice(NAMES), dice.choice(list(WAYS.items()))
    return Drill(
        "Walk a direction",
        f"`{name}` is `n` by `n`. Start on `row`, `col`, and walk {way} to the edge. "
        "Set `total` to the sum of the squares, with the first.",
        f"""
        total = 0
        r = row
        c = col
        while {ON_BOARD}:
            total += {name}[r][c]
            r {down}= 1
            c {across}= 1
        """,
        cases=cases(dice, name, range(1, 10)),
        result="total",
        click="visited",
        columns=["total", "r", "c"],
        slips=[
            swap("wrong-direction", f"c {across}= 1", f"c {OTHER[across]}= 1"),
            indented("wrong-direction", f"c {across}= 1", -1),
            swap("off-by-one", "0 <= r < n and 0 <= c < n", "0 < r < n and 0 < c < n"),
        ],
        hint="Start, test, look, step. A step along a diagonal changes both the row and the column.",
    )


def a_few_steps(dice):
    name, way, steps = dice.choice(NAMES), dice.choice(list(WAYS)[:3]), dice.randint(3, 4)
    down, across = WAYS[way]
    return Drill(
        "Mind the edge",
        f"`{name}` is `n` by `n`. Set `total` to the sum of the {steps} squares {way} of `row`, `col`, "
        "leaving out any that are off the board.",
        f"""
        total = 0
        for step in range(1, {steps + 1}):
            r = row {down} step
            c = col {across} step
            if {ON_BOARD}:
                total += {name}[r][c]
        """,
        cases=cases(dice, name, range(1, 10), (4, 5, 6)),
        result="total",
        click="visited",
        columns=["r", "c", "total"],
        slips=[
            swap("negative-index", ON_BOARD, "r < n and c < n"),
            swap("off-by-one", f"range(1, {steps + 1})", f"range({steps})"),
        ],
        hint="Test the edge first, on all four sides. A negative index wraps round.",
    )


def same_diagonal(dice):
    row, col = dice.choice([(r, c) for r in range(5) for c in range(5) if r != c and 1 < r + c < 7 and c])
    way, test, slipped = dice.choice(
        [
            ("rises to the right", f"row + col == {row} + {col}", f"row - col == {row} - {col}"),
            ("falls to the right", f"row - col == {row} - {col}", f"col - row == {row} - {col}"),
        ]
    )
    return Drill(
        "On the same diagonal",
        f"One diagonal through row {row}, column {col} {way}. Set `on_it` to whether `row`, `col` is on it: "
        "`True` or `False`.",
        f"on_it = {test}",
        cases=every(row=range(5), col=range(5)),
        result="on_it",
        click="true",
        slips=[swap("wrong-direction", test, slipped)],
        hint="Along one kind of diagonal `row + col` stays the same. Along the other, `row - col` does.",
    )


def until_blocked(dice):
    wall, (way, (down, across)) = dice.choice("#TX"), dice.choice(list(WAYS.items()))
    return Drill(
        "Slide until blocked",
        f"`board` is `n` by `n`. A piece on `row`, `col` slides {way}. "
        "Set `moves` to how many squares it can "
        f'move before the edge or a square with `"{wall}"`.',
        f"""
        moves = 0
        r = row {down} 1
        c = col {across} 1
        while {ON_BOARD} and board[r][c] != "{wall}":
            moves += 1
            r {down}= 1
            c {across}= 1
        """,
        cases=[
            c
            for c in cases(dice, "board", "*****" + wall, (4, 5, 6))
            if c["board"][c["row"]][c["col"]] == "*"
        ],
        result="moves",
        click="visited",
        columns=["moves", "r", "c"],
        slips=[
            swap("negative-index", ON_BOARD, "r < n and c < n"),
            missing("wrong-direction", f"r {down}= 1"),
            swap("index-error", ON_BOARD, "0 <= r <= n and 0 <= c <= n"),
        ],
        hint="Start one step away. Test the edge first, and only then look at the square.",
    )


def two_directions(dice):
    name, (way, sign) = dice.choice(NAMES), dice.choice([("up", "-"), ("down", "+")])
    steps = dice.choice(["[-1, 1]", "[1, -1]"])
    return Drill(
        "Two directions",
        f"`{name}` is `n` by `n`. Set `total` to the sum of both diagonals that go {way} from `row`, `col`, "
        "without that square.",
        f"""
        total = 0
        for col_step in {steps}:
            r = row {sign} 1
            c = col + col_step
            while {ON_BOARD}:
                total += {name}[r][c]
                r {sign}= 1
                c += col_step
        """,
        cases=cases(dice, name, range(1, 10)),
        result="total",
        click="visited",
        slips=[
            moved("not-reset", f"r = row {sign} 1", above=f"for col_step in {steps}:"),
            swap("negative-index", "0 <= c < n", "c < n"),
            swap("wrong-direction", "c += col_step", "c += 1"),
        ],
        hint="Each walk needs a fresh start, from the same square.",
    )


def four_corners(dice):
    mark, gap = dice.choice("QXO"), dice.randint(1, 2)
    steps = f"[-{gap}, {gap}]"
    return Drill(
        "Four directions",
        f'`board` is `n` by `n`. Set `count` to how many squares hold `"{mark}"` and are exactly '
        f"{'one step' if gap == 1 else 'two steps'} from `row`, `col` along a diagonal.",
        f"""
        count = 0
        for row_step in {steps}:
            for col_step in {steps}:
                r = row + row_step
                c = col + col_step
                if {ON_BOARD} and board[r][c] == "{mark}":
                    count += 1
        """,
        cases=cases(dice, "board", "*" + mark, (4, 5)),
        result="count",
        click="visited",
        columns=["r", "c", "count"],
        slips=[
            swap("negative-index", ON_BOARD, "r < n and c < n"),
            swap("missed-diagonal", "col + col_step", "col + row_step"),
            moved("flag-overwritten", "count = 0", into=f"for row_step in {steps}:"),
        ],
        hint="Two choices of row step, and two of column step, make four directions.",
    )


TOPIC = Topic(
    "diagonals",
    easy=[a_long_diagonal, walk_to_the_edge],
    medium=[a_few_steps, same_diagonal, until_blocked],
    hard=[two_directions, four_corners],
    worksheet=[
        (walk_to_the_edge, "click"),
        (a_few_steps, "click", "negative-index"),
        (until_blocked, "table"),
    ],
)
