"""Generators for %practice neighbours, and for the lesson's worksheets."""

from loopboard.checking import every
from loopboard.practice import Drill, Topic, boards, lists, moved, squares, swap

FIELDS = [("field", "M"), ("forest", "T"), ("pond", "F"), ("board", "X")]
SHAPES = [(2, 3), (3, 3), (3, 4), (4, 3)]


def cases(dice, name, values):
    return squares(boards(dice, values, SHAPES, each=3), name)


def inside(name):
    return f"0 <= r < len({name}) and 0 <= c < len({name}[0])"


def careless(name):
    return f"r < len({name}) and c < len({name}[0])"


def either_side(dice):
    name, mark = dice.choice(["street", "hedge", "line"]), dice.choice("XTM")
    return Drill(
        "On either side",
        f"Set `count` to how many of the items just before and just after index `i` of `{name}` are "
        f'`"{mark}"`. '
        "An item at an end has only one neighbour.",
        f"""
        count = 0
        if i > 0 and {name}[i - 1] == "{mark}":
            count += 1
        if i < len({name}) - 1 and {name}[i + 1] == "{mark}":
            count += 1
        """,
        cases=[{name: line, "i": i} for line in lists(dice, "*" + mark, 2)[::2] for i in range(len(line))],
        result="count",
        slips=[
            swap("negative-index", "i > 0", "i >= 0"),
            swap("index-error", f"len({name}) - 1", f"len({name})"),
            swap("wrong-order", "if i < len", "elif i < len"),
        ],
        hint="Guard each look: is there an item on that side at all?",
    )


def who_is_next_door(dice):
    row, col = dice.sample(range(4), 2)
    return Drill(
        "Who is next door?",
        f"Set `beside` to whether `row`, `col` is one of the eight neighbours of row {row}, column {col}: "
        "`True` or `False`.",
        f"""
        near_row = {row - 1} <= row <= {row + 1}
        near_col = {col - 1} <= col <= {col + 1}
        itself = row == {row} and col == {col}
        beside = near_row and near_col and not itself
        """,
        cases=every(row=range(4), col=range(5)),
        result="beside",
        click="true",
        slips=[
            swap("wrong-condition", f"row == {row} and col", f"row == {row} or col"),
            swap("wrong-condition", "near_row and near_col", "near_row or near_col"),
            swap("off-by-one", f"col <= {col + 1}", f"col < {col + 1}"),
        ],
        hint="A neighbour is at most one row and one column away. A square isn't its own neighbour.",
    )


def three_in_a_line(dice):
    name = dice.choice(["heat", "heights", "crowd"])
    way, still, moving, about = dice.choice(
        [
            ("row above", "r = row - 1", "c", "col"),
            ("row below", "r = row + 1", "c", "col"),
            ("column to the left of", "c = col - 1", "r", "row"),
            ("column to the right of", "c = col + 1", "r", "row"),
        ]
    )
    return Drill(
        "Three of the eight",
        f"Set `total` to the sum of the neighbours in the {way} `row`, `col` of `{name}`. There are three, "
        "or fewer at an edge.",
        f"""
        total = 0
        {still}
        for {moving} in range({about} - 1, {about} + 2):
            if {inside(name)}:
                total += {name}[r][c]
        """,
        cases=cases(dice, name, range(1, 10)),
        result="total",
        click="visited",
        columns=[moving, "total"],
        slips=[
            swap("off-by-one", f"{about} + 2", f"{about} + 1"),
            swap("negative-index", inside(name), careless(name)),
        ],
        hint="A range stops before its second number. Guard all four edges before you look.",
    )


def a_rule_of_life(dice):
    low, born = dice.randint(1, 3), dice.randint(2, 4)
    high = low + dice.randint(1, 2)
    return Drill(
        "Another rule of life",
        f"A live cell stays alive with {low} to {high} live neighbours, both included. "
        "A dead one comes alive with "
        f"exactly {born}. From `alive` and `count`, set `lives` to `True` or `False`.",
        f"""
        if alive:
            lives = {low} <= count <= {high}
        else:
            lives = count == {born}
        """,
        cases=every(alive=[True, False], count=range(9)),
        result="lives",
        slips=[
            swap("off-by-one", f"count <= {high}", f"count < {high}"),
            swap("wrong-condition", f"count == {born}", f"count >= {born}"),
            swap("inverted", "if alive", "if not alive"),
        ],
        hint="There are two rules. Which one applies depends on `alive`.",
    )


def four_sides(dice):
    name, mark = dice.choice(FIELDS)
    steps = dice.sample([[-1, 0], [1, 0], [0, -1], [0, 1]], 4)
    return Drill(
        "Four sides",
        "Set `count` to how many of the squares just above, below, left and right of `row`, "
        f'`col` in `{name}` hold `"{mark}"`.',
        f"""
        count = 0
        for step in {steps}:
            r = row + step[0]
            c = col + step[1]
            if {inside(name)}:
                if {name}[r][c] == "{mark}":
                    count += 1
        """,
        cases=cases(dice, name, "*" + mark),
        result="count",
        click="visited",
        columns=["r", "c", "count"],
        slips=[
            swap("negative-index", inside(name), careless(name)),
            swap("swapped-row-col", f"len({name}[0])", f"len({name})"),
            swap("wrong-direction", "step[1]", "step[0]"),
        ],
        hint="Work each neighbour's row and column out, guard the edges, and only then look.",
    )


def the_best_neighbour(dice):
    name = dice.choice(["heat", "heights", "crowd"])
    word, test = dice.choice([("bigger", ">"), ("smaller", "<")])
    return Drill(
        "All eight",
        "Set `count` to how many of the eight neighbours of `row`, "
        f"`col` in `{name}` hold a {word} number than it does.",
        f"""
        here = {name}[row][col]
        count = 0
        for r in range(row - 1, row + 2):
            for c in range(col - 1, col + 2):
                if {inside(name)}:
                    if {name}[r][c] {test} here:
                        count += 1
        """,
        cases=cases(dice, name, range(1, 10)),
        result="count",
        click="visited",
        slips=[
            swap("negative-index", inside(name), careless(name)),
            swap("off-by-one", "col + 2", "col + 1"),
            swap("off-by-one", f"{test} here", f"{test}= here"),
            moved("flag-overwritten", "count = 0", into="for r in range(row - 1, row + 2):"),
        ],
        hint="Visit the 3 by 3 block round the square, and guard all four edges.",
    )


def the_next_row(dice):
    name, mark, thing = dice.choice([("hedge", "F", "Fire"), ("street", "N", "News"), ("bed", "W", "A weed")])
    way, numbers, other = dice.choice(
        [("right", f"1, len({name})", "i - 1"), ("left", f"len({name}) - 2, -1, -1", "i + 1")]
    )
    return Drill(
        "The next one is a copy",
        f'{thing}, `"{mark}"`, stays where it is and spreads one place to the {way} each turn. '
        f"Set `after` to a new list that shows `{name}` one turn later.",
        f"""
        after = {name}.copy()
        for i in range({numbers}):
            if {name}[{other}] == "{mark}":
                after[i] = "{mark}"
        """,
        cases=[{name: line} for line in lists(dice, "***" + mark, 2)],
        result="after",
        slips=[
            swap("changed-given", f"{name}.copy()", name),
            swap("changed-given", f"if {name}[", "if after["),
        ],
        hint="Read only from the old list, and write only to the copy.",
    )


TOPIC = Topic(
    "neighbours",
    easy=[either_side, who_is_next_door],
    medium=[three_in_a_line, a_rule_of_life],
    hard=[four_sides, the_best_neighbour, the_next_row],
    worksheet=[
        (three_in_a_line, "click", "negative-index"),
        (four_sides, "table"),
        (the_next_row, "predict", "changed-given"),
    ],
)
