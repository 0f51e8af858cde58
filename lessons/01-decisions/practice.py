"""Generators for %practice decisions, and for the lesson's worksheets."""

from loopboard.checking import every
from loopboard.practice import Drill, Topic, swap

# For each comparison: its words, the one that differs at the edge, and its opposite.
TESTS = {
    ">=": ("{} or more", ">", "<"),
    ">": ("more than {}", ">=", "<="),
    "<=": ("{} or less", "<", ">"),
    "<": ("less than {}", "<=", ">="),
}


def near(*edges):
    return sorted({edge + step for edge in edges for step in (-2, -1, 0, 1, 2)})


def one_test(dice):
    title, name, yes, no, tests = dice.choice(
        [
            ("Pass or fail", "score", "pass", "fail", [">=", ">"]),
            ("The speed camera", "speed", "flash", "fine", [">", ">="]),
            ("The fuel light", "fuel", "low", "fine", ["<", "<="]),
            ("Hand luggage", "weight", "cabin", "hold", ["<=", "<"]),
        ]
    )
    test, edge = dice.choice(tests), dice.randrange(10, 60, 5)
    words, close, opposite = TESTS[test]
    return Drill(
        title,
        f'Set `word` to `"{yes}"` if `{name}` is {words.format(edge)}, and otherwise to `"{no}"`.',
        f"""
        if {name} {test} {edge}:
            word = "{yes}"
        else:
            word = "{no}"
        """,
        cases=every(**{name: near(edge, edge - 7, edge + 20)}),
        result="word",
        slips=[
            swap("off-by-one", f"{name} {test} {edge}", f"{name} {close} {edge}"),
            swap("inverted", f"{name} {test} {edge}", f"{name} {opposite} {edge}"),
        ],
        hint=f"What should happen when `{name}` is exactly {edge}?",
    )


def part_of_the_board(dice):
    name, other = dice.sample(["row", "col"], 2)
    test, edge = dice.choice(list(TESTS)), dice.randint(1, 2)
    words, close, opposite = TESTS[test]
    return Drill(
        "Part of a board",
        f"Set `lit` to `True` if `{name}` is {words.format(edge)}, and otherwise to `False`.",
        f"""
        lit = False
        if {name} {test} {edge}:
            lit = True
        """,
        cases=every(row=range(4), col=range(4)),
        result="lit",
        click="true",
        slips=[
            swap("off-by-one", f"{name} {test}", f"{name} {close}"),
            swap("swapped-row-col", f"if {name}", f"if {other}"),
            swap("inverted", f"{name} {test}", f"{name} {opposite}"),
        ],
        hint=f"What should happen when `{name}` is exactly {edge}?",
    )


def a_bonus(dice):
    title, name, result = dice.choice(
        [
            ("Bonus points", "level", "points"),
            ("Overtime", "hours", "pay"),
            ("Free stickers", "packs", "stickers"),
        ]
    )
    each, edge, bonus, test = (
        dice.randint(2, 5),
        dice.randint(3, 7),
        dice.choice([5, 10, 20]),
        dice.choice([">", ">="]),
    )
    words, close, _ = TESTS[test]
    return Drill(
        title,
        f"Set `{result}` to {each} times `{name}`. Add {bonus} to it if `{name}` is {words.format(edge)}.",
        f"""
        {result} = {each} * {name}
        if {name} {test} {edge}:
            {result} = {result} + {bonus}
        """,
        cases=every(**{name: range(1, 12)}),
        result=result,
        slips=[
            swap("off-by-one", f"{name} {test}", f"{name} {close}"),
            swap("wrong-formula", f"= {result} + {bonus}", f"= {bonus}"),
        ],
        hint="Work the plain amount out first. The `if` only adds to it.",
    )


def three_bands(dice):
    title, name, (top, middle, bottom) = dice.choice(
        [
            ("Medals", "score", ("gold", "silver", "bronze")),
            ("The weather", "degrees", ("hot", "warm", "cold")),
            ("Parcels", "weight", ("large", "medium", "small")),
            ("The wind", "speed", ("gale", "breeze", "calm")),
        ]
    )
    low = dice.randint(8, 18)
    high = low + dice.randint(6, 15)
    return Drill(
        title,
        f'Set `word` to `"{top}"` if `{name}` is {high} or more. Below that, '
        f'it is `"{middle}"` for {low} or more, '
        f'and `"{bottom}"` for the rest.',
        f"""
        word = "{bottom}"
        if {name} >= {high}:
            word = "{top}"
        elif {name} >= {low}:
            word = "{middle}"
        """,
        cases=every(**{name: near(low, high)}),
        result="word",
        slips=[
            swap("wrong-order", f"elif {name}", f"if {name}"),
            swap("off-by-one", f">= {high}", f"> {high}"),
            swap("off-by-one", f">= {low}", f"> {low}"),
        ],
        hint="Only one branch should run. The first true test of an `if` and its `elif` wins.",
    )


def two_lines(dice):
    name, other = dice.sample(["row", "col"], 2)
    first, second = sorted(dice.sample(range(1, 5), 2))
    cases = every(**{name: range(5), other: range(4)})
    return Drill(
        "This line, or that one",
        f"Set `lit` to `True` if `{name}` is {first} or {second}, and otherwise to `False`.",
        f"""
        if {name} == {first} or {name} == {second}:
            lit = True
        else:
            lit = False
        """,
        cases=cases,
        result="lit",
        click="true",
        slips=[
            swap("half-question", f"or {name} == {second}", f"or {second}"),
            swap("wrong-condition", " or ", " and "),
        ],
        hint="Each side of `or` must be a whole question.",
    )


def between(dice):
    title, name = dice.choice(
        [("A warm bath", "degrees"), ("The youth club", "age"), ("A fair price", "price")]
    )
    low = dice.randint(10, 35)
    high = low + dice.randint(4, 8)
    return Drill(
        title,
        f"Set `fits` to `True` if `{name}` is from {low} to {high}, both included, and otherwise to `False`.",
        f"fits = {name} >= {low} and {name} <= {high}",
        cases=every(**{name: near(low, high)}),
        result="fits",
        slips=[
            swap("wrong-condition", " and ", " or "),
            swap("off-by-one", f"<= {high}", f"< {high}"),
            swap("off-by-one", f">= {low}", f"> {low}"),
        ],
        hint="There are two questions, one for each end. Must both be true, or is one enough?",
    )


def a_rectangle(dice):
    top, left = dice.randint(1, 2), dice.randint(0, 2)
    bottom, right = top + dice.randint(1, 2), left + dice.randint(1, 2)
    thing = dice.choice(["The pond", "The rug", "The goal"])
    return Drill(
        thing,
        f"{thing} covers rows {top} to {bottom} of columns {left} to {right}, all included. "
        "Set `inside` to whether the square at `row` and `col` is part of it: `True` or `False`.",
        f"""
        good_row = {top} <= row <= {bottom}
        good_col = {left} <= col <= {right}
        inside = good_row and good_col
        """,
        cases=every(row=range(5), col=range(5)),
        result="inside",
        click="true",
        slips=[
            swap("wrong-condition", "good_row and good_col", "good_row or good_col"),
            swap("off-by-one", f"col <= {right}", f"col < {right}"),
            swap("off-by-one", f"{top} <= row", f"{top} < row"),
            swap("swapped-row-col", "<= col <=", "<= row <="),
        ],
        hint="Ask about the row, and then about the column. Both answers must be yes.",
    )


def tickets(dice):
    place = dice.choice(["zoo", "pool", "museum", "cinema"])
    young, old, day = dice.randint(5, 16), dice.randint(60, 70), dice.randint(1, 3)
    cheap, full = dice.randint(2, 5), dice.randint(7, 12)
    return Drill(
        f"Tickets for the {place}",
        f"Set `price`. It is 0 for everybody when `day` is {day}. "
        f"On other days it is {cheap} if `age` is under "
        f"{young}, or is {old} or more; and {full} for the rest.",
        f"""
        if day == {day}:
            price = 0
        elif age < {young} or age >= {old}:
            price = {cheap}
        else:
            price = {full}
        """,
        cases=every(day=range(5), age=near(young, old)),
        result="price",
        slips=[
            swap("wrong-order", "elif age", "if age"),
            swap("wrong-condition", " or ", " and "),
            swap("off-by-one", f"age < {young}", f"age <= {young}"),
            swap("off-by-one", f"age >= {old}", f"age > {old}"),
        ],
        hint="Put the test that overrules the others first, and join the rest to it with `elif` and `else`.",
    )


def a_cross(dice):
    row, col = dice.sample(range(4), 2)
    return Drill(
        "A cross with a hole",
        f"Set `lit` to `True` for a square in row {row} or in column {col}, "
        "except for the square that is in both. "
        "Otherwise it is `False`.",
        f"""
        if row == {row} and col == {col}:
            lit = False
        elif row == {row} or col == {col}:
            lit = True
        else:
            lit = False
        """,
        cases=every(row=range(4), col=range(dice.randint(4, 5))),
        result="lit",
        click="true",
        slips=[
            swap("wrong-order", "elif row", "if row"),
            swap("wrong-condition", f"row == {row} or col", f"row == {row} and col"),
            swap("half-question", f"or col == {col}", f"or {col}"),
        ],
        hint="Deal with the exception first.",
    )


TOPIC = Topic(
    "decisions",
    easy=[one_test, part_of_the_board, a_bonus],
    medium=[three_bands, two_lines, between],
    hard=[a_rectangle, tickets, a_cross],
    worksheet=[(three_bands, "table"), (a_rectangle, "click"), (two_lines, "predict", "half-question")],
)
