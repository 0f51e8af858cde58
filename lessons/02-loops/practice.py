"""Generators for %practice loops, and for the lesson's worksheets."""

from loopboard.checking import PRINTED, every
from loopboard.practice import Drill, Topic, indented, missing, moved, swap


def along_a_line(dice):
    still, start = dice.randint(0, 3), dice.randint(0, 2)
    along, where, square, turned = dice.choice(
        [("row", "column", f"{still}, i", f"i, {still}"), ("column", "row", f"i, {still}", f"{still}, i")]
    )
    return Drill(
        f"Along {along} {still}",
        f"A board is `n` by `n`. Print each square of {along} {still}, from {where} {start} to the edge. "
        "Each gets a line, with its row and then its column.",
        f"""
        for i in range({start}, n):
            print({square})
        """,
        cases=every(n=range(4, 7)),
        result=PRINTED,
        click="printed",
        slips=[
            swap("off-by-one", ", n)", ", n + 1)"),
            swap("off-by-one", f"range({start},", f"range({start + 1},"),
            swap("swapped-row-col", f"print({square})", f"print({turned})"),
        ],
        hint="A range stops just before its second number, and the last row or column is `n - 1`.",
    )


def add_up(dice):
    title, name, things = dice.choice(
        [
            ("A pile of tins", "layer", "tins"),
            ("Daily push-ups", "day", "push-ups"),
            ("Seats in a hall", "row", "seats"),
        ]
    )
    start, times = dice.randint(1, 3), dice.randint(2, 5)
    return Drill(
        title,
        f"{name.title()} 1 has {times} {things}, {name} 2 has {2 * times}, and so on. "
        f"Set `total` to the sum for {name}s {start} to `n`, "
        "both included.",
        f"""
        total = 0
        for {name} in range({start}, n + 1):
            total += {times} * {name}
        """,
        cases=every(n=range(start, start + 6)),
        result="total",
        columns=[name, "total"],
        slips=[
            swap("off-by-one", "n + 1)", "n)"),
            swap("wrong-formula", "total +=", "total ="),
            moved("flag-overwritten", "total = 0", into=f"for {name} in range({start}, n + 1):"),
        ],
        hint="Start at 0 before the loop, and add on each pass. The range must reach `n`.",
    )


def count_down(dice):
    last, word = dice.randint(0, 3), dice.choice(["Go!", "Lift off!", "Ready!", "Time!"])
    return Drill(
        "A countdown",
        f"Print the numbers from `n` down to {last}, one on each line. Then print `{word}` once.",
        f"""
        for number in range(n, {last - 1}, -1):
            print(number)
        print("{word}")
        """,
        cases=every(n=range(last + 1, last + 5)),
        result=PRINTED,
        slips=[
            swap("off-by-one", f"n, {last - 1},", f"n, {last},"),
            swap("off-by-one", "range(n,", "range(n - 1,"),
            indented(None, f'print("{word}")', 1),
        ],
        hint="Going down, a range still stops just before its second number.",
    )


def count_some(dice):
    times, edge = dice.randint(2, 5), dice.randint(2, 4)
    test, words, close = dice.choice(
        [(">", "more than", ">="), ("<", "less than", "<="), (">=", "at least", ">")]
    )
    return Drill(
        f"The {times} times table",
        f"Multiply each number from 1 to `n` by {times}. Set `count` to how many of the answers are "
        f"{words} {times * edge}.",
        f"""
        count = 0
        for number in range(1, n + 1):
            if number * {times} {test} {times * edge}:
                count += 1
        """,
        cases=every(n=range(1, 9)),
        result="count",
        columns=["number", "count"],
        slips=[
            swap("off-by-one", f"{test} {times * edge}", f"{close} {times * edge}"),
            swap("off-by-one", "n + 1)", "n)"),
            swap("wrong-formula", "count += 1", "count += number"),
        ],
        hint="To count, add 1 inside an `if`, inside the loop.",
    )


def until_enough(dice):
    title, name, unit, goal = dice.choice(
        [
            ("The beanstalk", "height", "days", "roof"),
            ("The snail", "distance", "hours", "gate"),
            ("The tank", "litres", "minutes", "full"),
        ]
    )
    start, step = dice.randint(1, 6), dice.randint(2, 5)
    return Drill(
        title,
        f"`{name}` starts at {start}, and grows by {step} at a time. "
        f"Set `{unit}` to how many times it must grow "
        f"to be at least `{goal}`.",
        f"""
        {name} = {start}
        {unit} = 0
        while {name} < {goal}:
            {name} += {step}
            {unit} += 1
        """,
        cases=every(**{goal: range(start, start + 6 * step)}),
        result=unit,
        columns=[name, unit],
        slips=[
            swap("off-by-one", f"< {goal}", f"<= {goal}"),
            missing("endless-loop", f"{name} += {step}"),
            indented(None, f"{unit} += 1", -1),
        ],
        hint="A `while` needs a start, a test and a step. The test says when to go on.",
    )


def a_slope(dice):
    start = dice.randint(0, 2)
    way, square, slipped = dice.choice(
        [
            (
                "down and to the left, from the last column",
                f"r, {f'n + {start - 1}' if start > 1 else 'n' if start else 'n - 1'} - r",
                "r, r",
            ),
            ("down and to the right, from column 0", f"r, r - {start}" if start else "r, r", "r, n - r"),
        ]
    )
    return Drill(
        "Down a slope",
        f"A board is `n` by `n`. Start in row {start}, and go {way}, as far as the last row. "
        "Print each square on a line, as its row and then its column.",
        f"""
        for r in range({start}, n):
            print({square})
        """,
        cases=every(n=range(4, 7)),
        result=PRINTED,
        click="printed",
        slips=[
            swap("wrong-formula", f"({square})", f"({slipped})"),
            swap("off-by-one", ", n):", ", n - 1):"),
        ],
        hint="Write the squares down for a small `n`. How does each column follow from its row?",
    )


def first_that_fits(dice):
    times, most = dice.randint(3, 9), dice.randint(5, 7)
    thing = dice.choice(["crate", "taxi", "tent"])
    return Drill(
        f"Enough {thing}s",
        f"Each {thing} holds {times}, and you can have from 1 to {most} of them. "
        "Set `needed` to the fewest that hold "
        "`amount`, or to -1 if even that many won't do.",
        f"""
        needed = -1
        for number in range(1, {most + 1}):
            if number * {times} >= amount:
                needed = number
                break
        """,
        cases=every(amount=range(1, times * most + 4)),
        result="needed",
        columns=["number", "needed"],
        slips=[
            missing(None, "break"),
            indented("early-break", "break", -1),
            swap("off-by-one", ">= amount", "> amount"),
        ],
        hint="Try each number in turn, and leave the loop as soon as one is enough.",
    )


def in_the_table(dice):
    times, extra, most = dice.randint(3, 9), dice.randint(1, 4), dice.randint(4, 6)
    things = dice.choice(["stepping stones", "bus stops", "lamp posts"])
    return Drill(
        things.capitalize(),
        f"There are {most} {things}. The first is at {extra}, and each is {times} beyond the one before. "
        "Set `found` to whether one is exactly at `spot`: `True` or `False`.",
        f"""
        found = False
        for i in range({most}):
            if {extra} + i * {times} == spot:
                found = True
        """,
        cases=every(spot=range(-times, extra + times * (most + 1))),
        result="found",
        columns=["i", "found"],
        slips=[
            moved("flag-overwritten", "found = False", into=f"for i in range({most}):"),
            swap("off-by-one", f"range({most})", f"range(1, {most})"),
            swap("compare-not-assign", "found = True", "found == True"),
        ],
        hint="Keep a flag. Lower it once, before the loop, and only ever raise it inside.",
    )


def a_hopping_piece(dice):
    row, col = dice.randint(0, 1), dice.randint(0, 2)
    down, across = dice.choice([(1, 2), (2, 1), (1, 1), (2, 2)])
    return Drill(
        "A hopping piece",
        f"A piece starts at row {row}, column {col} of a board that is `n` by `n`. "
        f"Each hop takes it {down} down "
        f"and {across} to the right. Print the row and column of each square that it stands on, "
        "until it leaves the board.",
        f"""
        r = {row}
        c = {col}
        while r < n and c < n:
            print(r, c)
            r += {down}
            c += {across}
        """,
        cases=every(n=range(3, 8)),
        result=PRINTED,
        click="printed",
        columns=["r", "c"],
        slips=[
            swap("wrong-condition", " and ", " or "),
            swap("off-by-one", "r < n and c < n", "r <= n and c <= n"),
            indented(None, f"c += {across}", -1),
        ],
        hint="You don't know how many hops there will be, so use `while`. Print, and then hop.",
    )


TOPIC = Topic(
    "loops",
    easy=[along_a_line, add_up, count_down],
    medium=[count_some, until_enough, a_slope],
    hard=[first_that_fits, in_the_table, a_hopping_piece],
    worksheet=[(count_some, "table"), (until_enough, "table"), (count_down, "predict")],
)
