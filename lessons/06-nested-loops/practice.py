"""Generators for %practice nested-loops, and for the lesson's worksheets."""

from loopboard.checking import PRINTED, every
from loopboard.practice import Drill, Topic, boards, indented, missing, moved, swap

NAMES = ["board", "scores", "sales", "rain"]
DIGITS = range(1, 10)


def cases(dice, name, values=DIGITS):
    return [{name: board} for board in boards(dice, values)]


def a_block(dice):
    top, left = dice.sample(range(3), 2)
    rows, cols = dice.choice([(2, 2), (2, 3), (3, 2)])
    return Drill(
        "A block of squares",
        f"Set `total` to the sum of rows {top} to {top + rows - 1} of `board`, "
        f"in columns {left} to {left + cols - 1}, all included.",
        f"""
        total = 0
        for r in range({top}, {top + rows}):
            for c in range({left}, {left + cols}):
                total += board[r][c]
        """,
        cases=[{"board": board} for board in boards(dice, range(1, 6), [(5, 5)], each=12)],
        result="total",
        click="visited",
        columns=["r", "c", "total"],
        slips=[
            swap("swapped-row-col", "[r][c]", "[c][r]"),
            swap(
                "off-by-one", f"c in range({left}, {left + cols})", f"c in range({left}, {left + cols - 1})"
            ),
        ],
        hint="The outer loop chooses a row, and the inner loop goes along it.",
    )


def a_rectangle(dice):
    sign, edge = dice.choice("#*o+"), dice.choice("|>:")
    return Drill(
        "Print a rectangle",
        f"Print `rows` lines. Each has `cols` signs `{sign}` and then one `{edge}`, "
        "with spaces between them.",
        f"""
        for r in range(rows):
            for c in range(cols):
                print("{sign}", end=" ")
            print("{edge}")
        """,
        cases=every(rows=range(1, 4), cols=range(1, 5)),
        result=PRINTED,
        slips=[
            indented("early-line-end", f'print("{edge}")', 1),
            indented("no-line-end", f'print("{edge}")', -1),
            swap("swapped-row-col", "range(cols)", "range(rows)"),
        ],
        hint="One thing happens once a square, and another once a row. Indent each to match.",
    )


def count_everywhere(dice):
    name, edge = dice.choice(NAMES), dice.randint(4, 6)
    test, words, close = dice.choice([(">", "more than", ">="), ("<", "less than", "<=")])
    return Drill(
        "Visit every square",
        f"Set `count` to how many numbers in `{name}` are {words} {edge}.",
        f"""
        count = 0
        for line in {name}:
            for number in line:
                if number {test} {edge}:
                    count += 1
        """,
        cases=cases(dice, name, range(edge - 3, edge + 4)),
        result="count",
        columns=["number", "count"],
        slips=[
            moved("flag-overwritten", "count = 0", into=f"for line in {name}:"),
            swap("off-by-one", f"number {test}", f"number {close}"),
        ],
        hint="There is one count for the whole board, so it starts once.",
    )


def a_triangle(dice):
    words, inner, slipped = dice.choice(
        [
            ("from column 0 up to its own row number, included", "r + 1", "r"),
            ("from its own row number to the last column", "r, n", "r + 1, n"),
            ("whose columns are greater than its row number", "r + 1, n", "r, n"),
            ("whose columns are less than its row number", "r", "r + 1"),
            ("from the left, leaving off as many at the end as its row number", "n - r", "n - r - 1"),
        ]
    )
    first = dice.randint(0, 1)
    return Drill(
        "Rows of different lengths",
        f"A board is `n` by `n`. For each row from row {first} down, print the squares {words}. "
        "Each gets a line, with its row and then its column.",
        f"""
        for r in range({first}, n):
            for c in range({inner}):
                print(r, c)
        """,
        cases=every(n=range(3, 6)),
        result=PRINTED,
        click="printed",
        slips=[
            swap("off-by-one", f"c in range({inner})", f"c in range({slipped})"),
            swap("swapped-row-col", "print(r, c)", "print(c, r)"),
        ],
        hint="Write the columns down for each row. The inner range needs `r` in it.",
    )


def each_row(dice):
    name, edge = dice.choice(NAMES), dice.randint(3, 6)
    return Drill(
        "An answer for each row",
        f"Set `totals` to a list with a number for each row of `{name}`: "
        f"the sum of its numbers that are more than {edge}.",
        f"""
        totals = []
        for line in {name}:
            total = 0
            for number in line:
                if number > {edge}:
                    total += number
            totals.append(total)
        """,
        cases=cases(dice, name),
        result="totals",
        columns=["number", "total"],
        slips=[
            moved("not-reset", "total = 0", above=f"for line in {name}:"),
            indented(None, "totals.append(total)", 1),
            indented(None, "totals.append(total)", -1),
        ],
        hint="Before each row, start again. After each row, use the answer.",
    )


def change_each(dice):
    old, new = dice.sample("XO#~", 2)
    name = dice.choice(["board", "field", "wall"])
    return Drill(
        "Change every one",
        f'Change every `"{old}"` in `{name}` to `"{new}"`.',
        f"""
        for r in range(len({name})):
            for c in range(len({name}[r])):
                if {name}[r][c] == "{old}":
                    {name}[r][c] = "{new}"
        """,
        cases=cases(dice, name, "*" + old),
        result=name,
        click="visited",
        slips=[
            swap("swapped-row-col", f"len({name}[r])", f"len({name})"),
            swap("compare-not-assign", f'= "{new}"', f'== "{new}"'),
            swap("off-by-one", "c in range(", "c in range(1, "),
        ],
        hint="To change a square you need its row and its column, so loop over indexes.",
    )


def first_in_each_row(dice):
    name, mark = dice.choice(["board", "seats", "field"]), dice.choice("QXO")
    return Drill(
        "The first in each row",
        f'Set `places` to a list of `[row, column]` for the first `"{mark}"` in each row of `{name}` that '
        "has one.",
        f"""
        places = []
        for r in range(len({name})):
            for c in range(len({name}[r])):
                if {name}[r][c] == "{mark}":
                    places.append([r, c])
                    break
        """,
        cases=cases(dice, name, "**" + mark + mark),
        result="places",
        click="visited",
        slips=[
            indented("early-break", "break", -1),
            missing(None, "break"),
            swap("swapped-row-col", "[r, c]", "[c, r]"),
        ],
        hint="`break` leaves only the loop that it is in. The outer loop goes on.",
    )


def pairs(dice):
    name, goal = dice.choice(["cards", "coins", "weights"]), dice.choice([6, 8, 10])
    values = range(goal // 2 - 2, goal // 2 + 3)
    return Drill(
        "Every pair, once",
        f"Set `count` to how many pairs of items of `{name}` add up to {goal}. "
        "A pair is two different places "
        "in the list, and counts once.",
        f"""
        count = 0
        for i in range(len({name}) - 1):
            for j in range(i + 1, len({name})):
                if {name}[i] + {name}[j] == {goal}:
                    count += 1
        """,
        cases=[{name: dice.choices(values, k=length)} for length in (2, 3, 4, 4, 5) for _ in range(10)],
        result="count",
        columns=["i", "j", "count"],
        slips=[
            swap("off-by-one", "range(i + 1,", "range(i,"),
            swap(None, "range(i + 1,", "range(0,"),
            swap("index-for-item", f"{name}[i] + {name}[j]", "i + j"),
        ],
        hint="Pair each item with only those that come after it.",
    )


def number_stairs(dice):
    first, step = dice.randint(1, 5), dice.randint(1, 3)
    return Drill(
        "A staircase of numbers",
        f"Print `n` lines: the first has one number, the next has two, and so on, with spaces between. "
        f"The very first number is {first}, and each is {step} more than the one printed before it.",
        f"""
        number = {first}
        for r in range(n):
            for c in range(r + 1):
                print(number, end=" ")
                number += {step}
            print()
        """,
        cases=every(n=range(2, 6)),
        result=PRINTED,
        columns=["r", "c", "number"],
        slips=[
            moved("flag-overwritten", f"number = {first}", into="for r in range(n):"),
            indented(None, f"number += {step}", -1),
            swap("off-by-one", "range(r + 1)", "range(r + 2)"),
            indented("no-line-end", "print()", -1),
        ],
        hint="Keep the next number in a variable of its own, which is never set back.",
    )


TOPIC = Topic(
    "nested-loops",
    easy=[a_block, a_rectangle, count_everywhere],
    medium=[a_triangle, each_row, change_each],
    hard=[first_in_each_row, pairs, number_stairs],
    worksheet=[(a_triangle, "click"), (each_row, "predict"), (pairs, "table")],
)
