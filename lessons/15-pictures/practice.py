"""Generators for %practice pictures, and for the lesson's worksheets."""

from loopboard.practice import Drill, Topic, boards, indented, lists, moved, squares, swap

NAMES = ["picture", "old_picture"]  # such a list is drawn in its grey levels
SHADES = range(0, 256, 25)
SHAPES = [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3)]


def cases(dice, name, shapes=SHAPES):
    return [{name: picture} for picture in boards(dice, SHADES, shapes)]


def one_pixel(dice):
    extra = dice.randrange(30, 130, 10)
    word, sign, test, limit = dice.choice([("Add {} to", "+", ">", 255), ("Take {} from", "-", "<", 0)])
    return Drill(
        "Keep a pixel in range",
        f"Grey levels go from 0 to 255. {word.format(extra)} `pixel` to get `new`, "
        f"but don't let it go {'above' if limit else 'below'} {limit}.",
        f"""
        new = pixel {sign} {extra}
        if new {test} {limit}:
            new = {limit}
        """,
        cases=[{"pixel": shade} for shade in SHADES],
        result="new",
        slips=[
            swap("wrong-condition", "if new", "if pixel"),
            swap("compare-not-assign", f"new = {limit}", f"new == {limit}"),
        ],
        hint="Work the new value out first, and then test that.",
    )


def a_stripe(dice):
    name, line, shade = dice.choice(NAMES), dice.randint(0, 2), dice.choice([0, 255])
    word, length, other, pixel, turned = dice.choice(
        [
            ("row", f"len({name}[0])", f"len({name})", f"[{line}][i]", f"[i][{line}]"),
            ("column", f"len({name})", f"len({name}[0])", f"[i][{line}]", f"[{line}][i]"),
        ]
    )
    return Drill(
        "Paint a stripe",
        f"Change every pixel in {word} {line} of `{name}` to {shade}.",
        f"""
        for i in range({length}):
            {name}{pixel} = {shade}
        """,
        cases=cases(dice, name, SHAPES[3:]),
        result=name,
        click="visited",
        slips=[swap("swapped-row-col", pixel, turned), swap("swapped-row-col", length, other)],
        hint=f"The {word} stays still, and the other index moves.",
    )


def two_shades(dice):
    name, edge = dice.choice(NAMES), dice.randrange(75, 200, 25)
    high, low = dice.sample([0, 255], 2)
    return Drill(
        "Two shades only",
        f"Change each pixel of `{name}` that is {edge} or more to {high}, and each of the others to {low}.",
        f"""
        for r in range(len({name})):
            for c in range(len({name}[r])):
                if {name}[r][c] >= {edge}:
                    {name}[r][c] = {high}
                else:
                    {name}[r][c] = {low}
        """,
        cases=cases(dice, name),
        result=name,
        slips=[
            swap("off-by-one", f">= {edge}", f"> {edge}"),
            swap("swapped-row-col", f"len({name}[r])", f"len({name})"),
        ],
        hint="Visit every pixel by its row and column, and decide about each.",
    )


def a_mirror(dice):
    name = dice.choice(NAMES)
    way, size, pixel, slipped = dice.choice(
        [
            ("left to right", f"len({name}[0])", "[row][last - col]", "[last - row][col]"),
            ("top to bottom", f"len({name})", "[last - row][col]", "[row][last - col]"),
        ]
    )
    return Drill(
        "Where does it come from?",
        f"`{name}` is to be flipped {way}. Set `pixel` to the value that will then be at `row`, `col`.",
        f"""
        last = {size} - 1
        pixel = {name}{pixel}
        """,
        cases=squares(boards(dice, SHADES, SHAPES[1:], each=2), name),
        result="pixel",
        slips=[
            swap("swapped-row-col", pixel, slipped),
            swap("off-by-one", f"{size} - 1", size),
            swap("fixed-size", f"{size} - 1", "2"),
        ],
        hint="The first swaps with the last, and the second with the last but one.",
    )


def crop(dice):
    name = dice.choice(NAMES)
    top, left = dice.choice([(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)])
    return Drill(
        "Crop it",
        f"Set `cropped` to a new picture: the part of `{name}` from row {top} down, "
        f"and from column {left} to the right.",
        f"""
        cropped = []
        for r in range({top}, len({name})):
            line = []
            for c in range({left}, len({name}[r])):
                line.append({name}[r][c])
            cropped.append(line)
        """,
        cases=cases(dice, name, [*SHAPES[3:], (4, 4)]),
        result="cropped",
        click="visited",
        columns=["r", "c", "line"],
        slips=[
            moved("not-reset", "line = []", above="cropped = []"),
            swap("off-by-one", f"c in range({left},", f"c in range({left + 1},"),
            indented(None, "cropped.append(line)", -1),
        ],
        hint="Each row of the new picture starts as a new, empty list.",
    )


def turn_a_part(dice):
    name, most = dice.choice(NAMES), dice.randint(1, 2)
    way, column, rows, slipped = dice.choice(
        [
            ("clockwise", "c", f"len({name}) - 1, -1, -1", f"len({name})"),
            ("anticlockwise", f"len({name}[0]) - 1 - c", f"len({name})", f"len({name}) - 1, -1, -1"),
        ]
    )
    return Drill(
        "A quarter turn",
        f"Imagine `{name}` turned a quarter turn {way}. Set `top` to a list of its rows 0 to {most}, "
        "as they would be.",
        f"""
        top = []
        for c in range({most + 1}):
            line = []
            for r in range({rows}):
                line.append({name}[r][{column}])
            top.append(line)
        """,
        cases=cases(dice, name, [(2, 3), (2, 4), *SHAPES[3:]]),
        result="top",
        click="visited",
        slips=[
            swap("wrong-direction", f"range({rows})", f"range({slipped})"),
            moved("not-reset", "line = []", above="top = []"),
        ],
        hint="Turn a sheet of paper. Which old column is now the top row, and which end of it comes first?",
    )


def smear(dice):
    name = dice.choice(["line", "strip", "pixels"])
    word, test = dice.choice([("largest", ">"), ("smallest", "<")])
    side, numbers, loose, other = dice.choice(
        [
            ("left", f"1, len({name})", f"len({name})", "i - 1"),
            ("right", f"len({name}) - 1", f"len({name})", "i + 1"),
        ]
    )
    return Drill(
        "Smear one row",
        f"Set `new` to a copy of `{name}` in which each pixel is the {word} of itself and the old pixel to "
        f"its {side}, if it has one.",
        f"""
        new = {name}.copy()
        for i in range({numbers}):
            if {name}[{other}] {test} {name}[i]:
                new[i] = {name}[{other}]
        """,
        cases=[{name: line} for line in lists(dice, SHADES, 2)],
        result="new",
        columns=["i", "new"],
        slips=[
            swap("changed-given", f"{name}.copy()", name),
            swap(
                "negative-index" if side == "left" else "index-error", f"range({numbers})", f"range({loose})"
            ),
            swap("wrong-direction", f"new[i] = {name}[{other}]", f"new[{other}] = {name}[i]"),
        ],
        hint="Read from the old row, and write to the copy. The pixel at one end has no such neighbour.",
    )


TOPIC = Topic(
    "pictures",
    easy=[one_pixel, a_stripe, two_shades],
    medium=[a_mirror, crop],
    hard=[turn_a_part, smear],
    worksheet=[(a_mirror, "table"), (turn_a_part, "click"), (smear, "predict")],
)
