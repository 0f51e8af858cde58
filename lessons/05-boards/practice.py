"""Generators for %practice boards, and for the lesson's worksheets."""

from loopboard.checking import PRINTED, every
from loopboard.practice import Drill, Topic, boards, moved, squares, swap

NAMES = ["board", "scores", "prices", "heights"]
DIGITS = range(1, 10)
BIG = [(3, 3), (3, 4), (4, 3), (4, 4)]


def cases(dice, name, shapes=((2, 2), (2, 3), *BIG)):
    return [{name: board} for board in boards(dice, DIGITS, shapes)]


def find_squares(dice):
    mark = dice.choice("QXO")
    places = dice.sample([(r, c) for r in range(3) for c in range(4) if r != c], 3)
    (r, c), (last_r, last_c) = places[0], places[-1]
    words = "; ".join(f"row {row}, column {col}" for row, col in places)
    return Drill(
        "Find the squares",
        f'Put `"{mark}"` on three squares of `board`: {words}.',
        "\n".join(f'board[{row}][{col}] = "{mark}"' for row, col in places),
        cases=[{"board": [["*"] * cols for _ in range(rows)]} for rows, cols in [(3, 4), (4, 4), (4, 5)]],
        result="board",
        click="visited",
        slips=[
            swap("swapped-row-col", f"[{r}][{c}]", f"[{c}][{r}]"),
            swap("compare-not-assign", f"[{last_r}][{last_c}] =", f"[{last_r}][{last_c}] =="),
        ],
        hint="The row comes first, and then the column. Both count from 0.",
    )


def next_door(dice):
    name, gap = dice.choice(NAMES), dice.randint(1, 2)
    way, down, across, right, wrong = dice.choice(
        [
            ("above", -gap, 0, f"[row - {gap}][col]", f"[row][col - {gap}]"),
            ("below", gap, 0, f"[row + {gap}][col]", f"[row][col + {gap}]"),
            ("to the left of", 0, -gap, f"[row][col - {gap}]", f"[row - {gap}][col]"),
            ("to the right of", 0, gap, f"[row][col + {gap}]", f"[row + {gap}][col]"),
        ]
    )
    return Drill(
        "A square nearby",
        f"Set `number` to what is in `{name}` {'one square' if gap == 1 else 'two squares'} {way} the square "
        "at "
        "`row` and `col`. There is always such a square.",
        f"number = {name}{right}",
        cases=[
            case
            for case in squares(boards(dice, DIGITS, BIG, each=1), name)
            if 0 <= case["row"] + down < len(case[name]) and 0 <= case["col"] + across < len(case[name][0])
        ],
        result="number",
        slips=[
            swap("swapped-row-col", right, wrong),
            swap("wrong-direction", right, right.translate(str.maketrans("+-", "-+"))),
        ],
        hint="Up and down change the row. Left and right change the column.",
    )


def down_the_rows(dice):
    name, col = dice.choice(NAMES), dice.randint(0, 2)
    return Drill(
        "Go down the rows",
        f"Set `total` to the sum of column {col} of `{name}`.",
        f"""
        total = 0
        for r in range(len({name})):
            total += {name}[r][{col}]
        """,
        cases=cases(dice, name, [(2, 3), *BIG]),
        result="total",
        click="visited",
        columns=["r", "total"],
        slips=[
            swap("swapped-row-col", f"[r][{col}]", f"[{col}][r]"),
            swap("swapped-row-col", f"len({name})", f"len({name}[0])"),
            swap("fixed-size", f"len({name})", "3"),
        ],
        hint=f"`len({name})` is the number of rows. The column stays still.",
    )


def corners(dice):
    name = dice.choice(NAMES)
    places = {"top left": "[0][0]", "top right": "[0][right]", "bottom left": "[bottom][0]"}
    chosen = dice.sample([*dice.sample(sorted(places), 2), "bottom right"], 3)
    places["bottom right"] = "[bottom][right]"
    return Drill(
        "Three corners",
        f"Set `total` to the sum of the {chosen[0]}, {chosen[1]} and {chosen[2]} corners of `{name}`, "
        "whatever its size.",
        f"""
        bottom = len({name}) - 1
        right = len({name}[0]) - 1
        total = {" + ".join(name + places[corner] for corner in chosen)}
        """,
        cases=cases(dice, name),
        result="total",
        click="visited",
        slips=[
            swap("swapped-row-col", f"len({name}[0])", f"len({name})"),
            swap("index-error", f"len({name}) - 1", f"len({name})"),
            swap("fixed-size", f"len({name}[0]) - 1", "2"),
        ],
        hint=f"There are `len({name})` rows, and `len({name}[0])` columns.",
    )


def shared_rows(dice):
    shared, row = dice.sample(range(3), 2)
    rows = ", ".join("line" if r in (shared, row) else '["*", "*"]' for r in range(3))
    unshared = rows.replace("line", "line.copy()")
    return Drill(
        "Shared rows",
        "",
        f"""
        line = ["*", "*"]
        board = [{rows}]
        board[{row}][{dice.randrange(2)}] = "{dice.choice("QXO")}"
        for r in range(3):
            print(board[r][0], board[r][1])
        """,
        result=PRINTED,
        slips=[swap("aliased-rows", rows, unshared), swap("aliased-rows", rows, "line, line, line")],
    )


def build_and_mark(dice):
    fill, mark = dice.choice([('"."', '"X"'), ("0", "1"), ('"-"', '"O"'), ('"~"', '"B"')])
    corner, place = dice.choice(
        [("top left", "[0][0]"), ("top right", "[0][cols - 1]"), ("bottom left", "[rows - 1][0]")]
    )
    return Drill(
        "Build it, and mark it",
        f"Set `board` to `rows` separate rows of `cols` squares. Each square is `{fill}`, "
        f"but for `{mark}` in the {corner} corner.",
        f"""
        board = []
        for r in range(rows):
            line = [{fill}] * cols
            board.append(line)
        board{place} = {mark}
        """,
        cases=every(rows=range(2, 5), cols=range(2, 5)),
        result="board",
        slips=[
            moved("aliased-rows", f"line = [{fill}] * cols", above="for r in range(rows):"),
            swap("swapped-row-col", "range(rows)", "range(cols)"),
        ],
        hint="Each pass must make a new row, or the rows will be one list.",
    )


def change_a_copy(dice):
    name, number = dice.choice(NAMES), dice.choice([0, 10, -1])
    row, col = dice.choice([(0, 1), (1, 0), (1, 1)])
    return Drill(
        "Change the copy alone",
        f"Make a copy of `{name}`, and put {number} in row {row}, column {col} of the copy. "
        f"Then print that row of `{name}`, and that row of the copy.",
        f"""
        spare = []
        for line in {name}:
            spare.append(line.copy())
        spare[{row}][{col}] = {number}
        print({name}[{row}])
        print(spare[{row}])
        """,
        cases=cases(dice, name, [(2, 2), (2, 3), (3, 2)]),
        result=PRINTED,
        slips=[swap("aliased-rows", "line.copy()", "line")],
        hint="A copy of a board needs a copy of each row.",
    )


def swap_two(dice):
    name = dice.choice(NAMES)
    first, second = dice.sample(range(3), 2)
    return Drill(
        "Swap two columns",
        f"Change `{name}` so that its columns {first} and {second} change places.",
        f"""
        for r in range(len({name})):
            kept = {name}[r][{first}]
            {name}[r][{first}] = {name}[r][{second}]
            {name}[r][{second}] = kept
        """,
        cases=cases(dice, name, [(2, 3), *BIG]),
        result=name,
        columns=["r", "kept"],
        slips=[
            swap("wrong-order", "] = kept", f"] = {name}[r][{first}]"),
            swap("swapped-row-col", f"len({name})", f"len({name}[0])"),
            swap("swapped-row-col", f"kept = {name}[r][{first}]", f"kept = {name}[{first}][r]"),
        ],
        hint="In each row, keep one number in a variable before you write over it.",
    )


def look_safely(dice):
    mark = dice.choice("QXO")
    way, test, loose, place = dice.choice(
        [
            ("above", "row > 0", "row >= 0", "[row - 1][col]"),
            ("to the left of", "col > 0", "col >= 0", "[row][col - 1]"),
            ("below", "row < len(board) - 1", "row < len(board)", "[row + 1][col]"),
            ("to the right of", "col < len(board[0]) - 1", "col < len(board[0])", "[row][col + 1]"),
        ]
    )
    return Drill(
        "Look without falling off",
        f'Set `found` to `True` if there is a square just {way} `row`, `col` and it holds `"{mark}"`. '
        "Otherwise it is `False`.",
        f"""
        found = False
        if {test}:
            found = board{place} == "{mark}"
        """,
        cases=squares(boards(dice, "**" + mark, BIG[:3], each=3)),
        result="found",
        click="true",
        slips=[
            swap("negative-index" if "> 0" in test else "index-error", test, loose),
            swap("wrong-direction", place, "[row][col]"),
        ],
        hint="At the edge there is no such square, so don't look.",
    )


TOPIC = Topic(
    "boards",
    easy=[find_squares, next_door, down_the_rows],
    medium=[corners, shared_rows, build_and_mark],
    hard=[change_a_copy, swap_two, look_safely],
    worksheet=[(find_squares, "click"), (shared_rows, "predict"), (down_the_rows, "table")],
)
