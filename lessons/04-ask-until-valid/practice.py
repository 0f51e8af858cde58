"""Generators for %practice input, and for the lesson's worksheets."""

from loopboard.checking import Case
from loopboard.practice import Drill, Topic, moved, swap

THINGS = ["players", "tickets", "nights", "lanes", "pizzas"]


def sittings(dice, bad, good, given=None):
    """Some lines that don't end the asking, and then one that does."""
    typed = [[last] for last in good] + [[first, dice.choice(good)] for first in bad]
    typed += [[*dice.choices(bad, k=count), dice.choice(good)] for count in (2, 3, 4) for _ in range(8)]
    return [Case(given or {}, [str(line) for line in lines]) for lines in typed]


def text_to_number(dice):
    name, each, extra = dice.choice(THINGS), dice.randint(2, 4), dice.randint(2, 9)
    return Drill(
        f"The cost of the {name}",
        f"Read a whole number of {name}. They cost {each} each, and booking costs {extra}. "
        "Set `cost` to the total.",
        f"""
        text = input()
        {name} = int(text)
        cost = {name} * {each} + {extra}
        """,
        cases=[Case({}, [str(number)]) for number in range(1, 13)],
        result="cost",
        slips=[
            swap("text-not-number", "int(text)", "text"),
            swap("text-not-number", f"{name} * {each}", f"int(text * {each})"),
        ],
        hint="`input()` always gives text. Turn it into a number before you do sums with it.",
    )


def at_least(dice):
    name, least = dice.choice(THINGS), dice.randint(2, 6)
    return Drill(
        f"At least {least} {name}",
        f"Read whole numbers until one is {least} or more. Leave that one in `{name}`.",
        f"""
        {name} = 0
        while {name} < {least}:
            {name} = int(input())
        """,
        cases=sittings(dice, range(-2, least), [least, least, least + 1, least + 4]),
        result=name,
        columns=[name],
        slips=[
            swap("asks-once", f"while {name}", f"if {name}"),
            swap("off-by-one", f"< {least}", f"< {least - 1}"),
            swap("text-not-number", "int(input())", "input()"),
        ],
        hint="Ask until valid: go round again while the answer is bad.",
    )


def mark_places(dice):
    name, mark = dice.choice([("seats", "X"), ("line", "Q"), ("lockers", "B")])
    count, size = dice.randint(3, 4), dice.randint(5, 7)
    return Drill(
        "People count from 1",
        f"Read {count} whole numbers. Each is a place in `{name}`, counted from 1. "
        f'Put `"{mark}"` in each of those places.',
        f"""
        for turn in range({count}):
            place = int(input())
            {name}[place - 1] = "{mark}"
        """,
        cases=[
            Case({name: ["*"] * size}, [str(place) for place in dice.sample(range(1, size + 1), count)])
            for _ in range(25)
        ],
        result=name,
        click="visited",
        slips=[
            swap("off-by-one", "[place - 1]", "[place]"),
            moved("asks-once", "place = int(input())", above=f"for turn in range({count}):"),
        ],
        hint="Each pass reads its own number. Place 1 has index 0.",
    )


def in_a_range(dice):
    name, low = dice.choice(["floor", "volume", "level", "table"]), dice.randint(1, 4)
    high = low + dice.randint(3, 6)
    return Drill(
        f"Choose a {name}",
        f"Read whole numbers until one is from {low} to {high}, both included. "
        "Set `tries` to how many were read.",
        f"""
        {name} = int(input())
        tries = 1
        while {name} < {low} or {name} > {high}:
            {name} = int(input())
            tries += 1
        """,
        cases=sittings(dice, [low - 1, -2, high + 1, high + 5], range(low, high + 1)),
        result="tries",
        columns=[name, "tries"],
        slips=[
            swap("wrong-condition", " or ", " and "),
            swap("asks-once", f"while {name}", f"if {name}"),
            swap("off-by-one", f"> {high}", f"> {high + 1}"),
        ],
        hint="A number is bad if it is too small, or if it is too big. It can't be both.",
    )


def one_of_two(dice):
    first, second = dice.choice(
        [("left", "right"), ("tea", "milk"), ("up", "down"), ("red", "blue"), ("on", "off")]
    )
    good = [first, second, first.upper(), second.title(), f"{second} ", f" {first.title()}"]
    return Drill(
        f"{first.title()} or {second}?",
        f"Read lines until one says `{first}` or `{second}`. Capitals don't matter, "
        "and nor do spaces round the word. "
        "Leave it in `word`, in small letters and with no spaces.",
        f"""
        word = ""
        while word != "{first}" and word != "{second}":
            word = input()
            word = word.strip()
            word = word.lower()
        """,
        cases=sittings(dice, ["no", "WHAT", "Help", first[0], second + "s"], good),
        result="word",
        columns=["word"],
        slips=[
            swap("wrong-condition", " and ", " or "),
            swap("value-not-stored", "word = word.lower()", "word.lower()"),
            swap("asks-once", "while word", "if word"),
        ],
        hint="Tidy each line, and store the tidy one. Go on while it is neither word.",
    )


def until_the_end(dice):
    end, thing = dice.choice([0, -1, 99]), dice.choice(["coins", "goals", "miles", "eggs"])
    return Drill(
        f"Add up the {thing}",
        f"Read whole numbers until {end} is typed. Set `total` to the sum of those before it.",
        f"""
        total = 0
        number = int(input())
        while number != {end}:
            total += number
            number = int(input())
        """,
        cases=sittings(dice, [*range(1, 10), -2], [end]),
        result="total",
        columns=["total", "number"],
        slips=[
            swap("asks-once", "while number", "if number"),
            swap("wrong-formula", "total += number", "total += 1"),
            moved("flag-overwritten", "total = 0", into=f"while number != {end}:"),
        ],
        hint="Read once before the loop. In it, use the number, and then read the next.",
    )


def survive_letters(dice):
    name, most = dice.choice(THINGS), dice.randint(5, 9)
    return Drill(
        f"Up to {most} {name}",
        f"Read lines until one is a whole number from 1 to {most}, and leave it in `{name}`. "
        "Letters mustn't crash it.",
        f"""
        {name} = 0
        valid = False
        while not valid:
            try:
                {name} = int(input())
                valid = 1 <= {name} <= {most}
            except ValueError:
                print("A whole number, please.")
        """,
        cases=sittings(dice, ["two", "lots", "2.5", 0, most + 1, -3], [1, 2, most - 1, most]),
        result=name,
        columns=[name, "valid"],
        slips=[
            swap("asks-once", "while not valid", "if not valid"),
            swap("off-by-one", f"1 <= {name}", f"0 <= {name}"),
            moved("bad-input-crash", f"{name} = int(input())", above="valid = False"),
        ],
        hint="Let a flag decide. Set it inside `try`, on the line after `int` has worked.",
    )


def two_on_a_line(dice):
    sign, title = dice.choice([("-", "A score"), ("x", "A size"), (":", "A ratio"), ("/", "A fraction")])
    good = [f"{dice.randint(1, 9)}{sign}{dice.randint(1, 12)}" for _ in range(6)]
    return Drill(
        f"{title} on one line",
        f"Read lines until one has exactly two whole numbers, as in `3{sign}4`. Set `total` to their sum. "
        f"Every line holds only whole numbers, with `{sign}` between them.",
        f"""
        parts = []
        while len(parts) != 2:
            text = input()
            text = text.replace("{sign}", " ")
            parts = text.split()
        total = int(parts[0]) + int(parts[1])
        """,
        cases=sittings(dice, ["7", "34", f"1{sign}2{sign}3", f"5{sign}5{sign}1"], good),
        result="total",
        columns=["parts"],
        slips=[
            swap("text-not-number", "int(parts[0]) + int(parts[1])", "int(parts[0] + parts[1])"),
            swap("wrong-condition", "!= 2", "< 2"),
            swap("asks-once", "while len", "if len"),
        ],
        hint=f"Replace `{sign}` with a space, split the line, and count the parts before you use them.",
    )


def a_free_place(dice):
    name, size = dice.choice(["seats", "lockers", "desks"]), dice.randint(5, 7)
    cases = []
    for count in [0, 1, 2, 3] * 8:
        free, *taken = dice.sample(range(size), 5)
        places = ["X" if place in taken else "*" for place in range(size)]
        bad = dice.sample([*taken, -1, size, size + 3], count)
        cases.append(Case({name: places}, [str(place) for place in [*bad, free]]))
    return Drill(
        f"One of the free {name}",
        f'Read whole numbers until one is an index of `{name}`, from 0 up, that holds `"*"`. '
        "Leave it in `place`.",
        f"""
        valid = False
        while not valid:
            place = int(input())
            if 0 <= place < len({name}):
                valid = {name}[place] == "*"
        """,
        cases=sorted(cases, key=lambda case: len(case.typed)),
        result="place",
        click="visited",
        columns=["place", "valid"],
        slips=[
            swap("negative-index", "0 <= place <", "place <"),
            swap("index-error", "place < len", "place <= len"),
            swap("asks-once", "while not valid", "if not valid"),
        ],
        hint="Make sure that the index is in the list before you look there.",
    )


TOPIC = Topic(
    "input",
    easy=[text_to_number, at_least, mark_places],
    medium=[in_a_range, one_of_two, until_the_end],
    hard=[survive_letters, two_on_a_line, a_free_place],
    worksheet=[(in_a_range, "table"), (survive_letters, "table"), (two_on_a_line, "predict")],
)
