"""Generators for %practice lists, and for the lesson's worksheets."""

from loopboard.practice import Drill, Topic, indented, lists, missing, moved, swap, wiped

NAMES = ["scores", "prices", "ages", "goals", "heights", "steps"]
TESTS = [(">", "more than", ">="), ("<", "less than", "<="), (">=", "at least", ">"), ("<=", "at most", "<")]


def cases(dice, name, values=range(1, 10), shortest=1):
    return [{name: items} for items in lists(dice, values, shortest)]


def pick_items(dice):
    name, first, second = dice.choice(NAMES), dice.randint(0, 1), dice.randint(2, 3)
    return Drill(
        "Three items",
        f"Set `total` to the sum of the last item of `{name}`, "
        f"the item at index {first} and the item at index {second}.",
        f"""
        last = {name}[len({name}) - 1]
        total = last + {name}[{first}] + {name}[{second}]
        """,
        cases=cases(dice, name, shortest=5),
        result="total",
        click="visited",
        slips=[
            swap("index-error", f"len({name}) - 1", f"len({name})"),
            swap("off-by-one", f"{name}[{second}]", f"{name}[{second - 1}]"),
            swap("fixed-size", f"len({name}) - 1", "4"),
        ],
        hint="Indexes start at 0, so the last is one less than the length.",
    )


def add_some(dice):
    name, start, step = dice.choice(NAMES), dice.randint(0, 2), dice.randint(1, 2)
    numbers = f"{start}, len({name}), 2" if step == 2 else f"{start}, len({name})"
    return Drill(
        f"Add up the {name}",
        f"Set `total` to the sum of every {'second ' if step == 2 else ''}item of `{name}`, "
        f"starting with index {start}.",
        f"""
        total = 0
        for i in range({numbers}):
            total += {name}[i]
        """,
        cases=cases(dice, name),
        result="total",
        click="visited",
        columns=["i", "total"],
        slips=[
            swap("index-for-item", f"+= {name}[i]", "+= i"),
            swap("off-by-one", f"len({name})", f"len({name}) - 1"),
            swap("wrong-formula", "total +=", "total ="),
        ],
        hint=f"`i` is a place in the list. The item at that place is `{name}[i]`.",
    )


def count_items(dice):
    name, edge, (test, words, close) = dice.choice(NAMES), dice.randint(4, 6), dice.choice(TESTS)
    return Drill(
        f"Count the {name}",
        f"Set `count` to how many items of `{name}` are {words} {edge}.",
        f"""
        count = 0
        for item in {name}:
            if item {test} {edge}:
                count += 1
        """,
        cases=cases(dice, name, range(edge - 3, edge + 4)),
        result="count",
        columns=["item", "count"],
        slips=[
            swap("off-by-one", f"item {test}", f"item {close}"),
            moved("flag-overwritten", "count = 0", into=f"for item in {name}:"),
            swap("wrong-formula", "count += 1", "count += item"),
        ],
        hint="Start at 0 before the loop. Add 1 only for an item that counts.",
    )


def build_a_list(dice):
    name, edge, (test, words, close) = dice.choice(NAMES), dice.randint(4, 6), dice.choice(TESTS)
    what, right, wrong = dice.choice(
        [("items", f"{name}[i]", "i"), ("indexes of the items", "i", f"{name}[i]")]
    )
    return Drill(
        "Keep some",
        f"Set `kept` to a new list of the {what} of `{name}` that are {words} {edge}, in order.",
        f"""
        kept = []
        for i in range(len({name})):
            if {name}[i] {test} {edge}:
                kept.append({right})
        """,
        cases=cases(dice, name, range(edge - 3, edge + 4)),
        result="kept",
        columns=["i", "kept"],
        slips=[
            swap("index-for-item", f"append({right})", f"append({wrong})"),
            moved("flag-overwritten", "kept = []", into=f"for i in range(len({name})):"),
            swap("off-by-one", f"{test} {edge}", f"{close} {edge}"),
        ],
        hint="Build a list: start with `[]`, and `append` inside the `if`.",
    )


def search(dice):
    name, mark = dice.choice([("line", "Q"), ("seats", "X"), ("shelf", "B"), ("street", "P")])
    which, numbers, short = dice.choice(
        [
            ("first", f"len({name})", f"1, len({name})"),
            ("last", f"len({name}) - 1, -1, -1", f"len({name}) - 1, 0, -1"),
        ]
    )
    return Drill(
        f"Find the {which} {mark}",
        f'Set `where` to the index of the {which} `"{mark}"` in `{name}`, or to -1 if there is none.',
        f"""
        where = -1
        for i in range({numbers}):
            if {name}[i] == "{mark}":
                where = i
                break
        """,
        cases=cases(dice, name, "**" + mark),
        result="where",
        click="visited",
        columns=["i", "where"],
        slips=[
            indented("early-break", "break", -1),
            missing(None, "break"),
            swap("off-by-one", f"range({numbers})", f"range({short})"),
        ],
        hint="Leave the loop when you have found it, and only then.",
    )


def any_or_all(dice):
    name, edge, (test, words, close) = dice.choice(NAMES), dice.randint(4, 6), dice.choice(TESTS)
    values = [edge, *range(1, 10), *([1, 2, 3] if ">" in test else [7, 8, 9]) * 3]
    return Drill(
        "Is there one?",
        f"Set `found` to whether any item of `{name}` is {words} {edge}: `True` or `False`.",
        f"""
        found = False
        for item in {name}:
            if item {test} {edge}:
                found = True
        """,
        cases=cases(dice, name, values) + [{name: [edge]}],
        result="found",
        columns=["item", "found"],
        slips=[wiped("found = True", "found = False"), swap("off-by-one", f"item {test}", f"item {close}")],
        hint="One item is proof. Once the flag is up, nothing should lower it.",
    )


def keep_the_best(dice):
    name = dice.choice(NAMES)
    word, test, other = dice.choice([("largest", ">", "<"), ("smallest", "<", ">")])
    return Drill(
        f"Where is the {word}?",
        f"Set `where` to the index of the {word} item of `{name}`. If there is a tie, take the first.",
        f"""
        best = {name}[0]
        where = 0
        for i in range(1, len({name})):
            if {name}[i] {test} best:
                best = {name}[i]
                where = i
        """,
        cases=cases(dice, name),
        result="where",
        columns=["i", "best", "where"],
        slips=[
            missing(None, f"best = {name}[i]"),
            swap("off-by-one", f"{test} best", f"{test}= best"),
            indented(None, "where = i", -1),
            swap("wrong-condition", f"{test} best", f"{other} best"),
        ],
        hint="Keep the best: when you meet a better item, remember both it and its index.",
    )


def next_door(dice):
    name = dice.choice(NAMES)
    test, words, close = dice.choice(
        [(">", "more than", ">="), ("<", "less than", "<="), ("==", "the same as", "!=")]
    )
    return Drill(
        "Compare with the one before",
        f"Set `count` to how many items of `{name}` are {words} the item just before them.",
        f"""
        count = 0
        for i in range(1, len({name})):
            if {name}[i] {test} {name}[i - 1]:
                count += 1
        """,
        cases=cases(dice, name, range(1, 5)),
        result="count",
        columns=["i", "count"],
        slips=[
            swap("negative-index", f"range(1, len({name}))", f"range(len({name}))"),
            swap("index-error", "[i - 1]", "[i + 1]"),
            swap("wrong-condition", f"] {test} ", f"] {close} "),
        ],
        hint="The first item has nothing before it, and index -1 wraps round to the last.",
    )


def backwards(dice):
    name, step, skipped = dice.choice(NAMES), dice.randint(1, 2), dice.randint(1, 2)
    return Drill(
        "Backwards",
        f"Set `kept` to a new list of every {'second ' if step == 2 else ''}item of `{name}`, "
        "going backwards "
        f"from the {'last' if skipped == 1 else 'last but one'} as far as you can.",
        f"""
        kept = []
        i = len({name}) - {skipped}
        while i >= 0:
            kept.append({name}[i])
            i -= {step}
        """,
        cases=cases(dice, name),
        result="kept",
        click="visited",
        columns=["i", "kept"],
        slips=[
            swap("off-by-one", "i >= 0", "i > 0"),
            swap("negative-index", "i >= 0", "i >= -1"),
            swap("index-for-item", f"append({name}[i])", "append(i)"),
        ],
        hint="The last index is one less than the length, and index 0 is still in the list.",
    )


TOPIC = Topic(
    "lists",
    easy=[pick_items, add_some, count_items],
    medium=[build_a_list, search, any_or_all],
    hard=[keep_the_best, next_door, backwards],
    worksheet=[(count_items, "table"), (backwards, "click"), (keep_the_best, "table")],
)
