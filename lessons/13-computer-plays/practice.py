"""Generators for %practice recursion, and for the lesson's worksheets."""

from loopboard.checking import PRINTED, every
from loopboard.practice import Drill, Topic, boards, lists, missing, moved, squares, swap

NAMES = ["scores", "coins", "prices"]


def there_and_back(dice):
    word, last = dice.choice(["Go!", "bottom", "Done."]), dice.randint(0, 2)
    return Drill(
        "Down, and back up",
        f"`visit(n)` prints `{word}`, and then the numbers from {last + 1} up to `n`, one on each line. "
        f"`n` is at least {last}. Let it call itself.",
        f"""
        def visit(n):
            if n == {last}:
                print("{word}")
                return
            visit(n - 1)
            print(n)
        """,
        function="visit",
        result=PRINTED,
        cases=every(n=range(last, last + 5)),
        slips=[
            moved("wrong-order", "print(n)", above="visit(n - 1)"),
            swap("off-by-one", "print(n)", "print(n - 1)"),
            missing("endless-loop", "return"),
        ],
        hint="A line below the call runs on the way back, after the deeper calls have finished.",
    )


def one_smaller(dice):
    function, first, number = dice.choice(["height", "size", "price"]), dice.randint(1, 5), dice.randint(2, 4)
    words, sign = dice.choice([(f"{number} more than", "+"), (f"{number} times", "*")])
    return Drill(
        "From the one before",
        f"`{function}(0)` returns {first}. For a bigger `n`, `{function}(n)` returns {words} what it does "
        "for `n - 1`.",
        f"""
        def {function}(n):
            if n == 0:
                return {first}
            return {number} {sign} {function}(n - 1)
        """,
        function=function,
        cases=every(n=range(5)),
        slips=[
            swap("wrong-formula", f"{function}(n - 1)", "(n - 1)"),
            swap("no-result", f"return {number} {sign} ", f"{number} {sign} "),
            swap("endless-loop", "(n - 1)", "(n)"),
        ],
        hint="Answer the smallest case at once. Every other call must ask for a smaller one.",
    )


def the_rest_of_a_list(dice):
    name, step = dice.choice(NAMES), dice.randint(1, 2)
    return Drill(
        "This one, and the rest",
        f"`total({name}, i)` returns the sum of every {'second ' if step == 2 else ''}item, "
        "starting with index `i`. "
        "Past the end, that is 0. Let it call itself.",
        f"""
        def total({name}, i):
            if i >= len({name}):
                return 0
            item = {name}[i]
            return item + total({name}, i + {step})
        """,
        function="total",
        cases=[
            {name: items, "i": i} for items in lists(dice, range(1, 10))[::3] for i in range(len(items) + 1)
        ],
        click="visited",
        slips=[
            swap("off-by-one", f"len({name}):", f"len({name}) - 1:"),
            swap("index-for-item", f"item = {name}[i]", "item = i"),
            swap("index-error", "i >= len", "i > len"),
        ],
        hint="The total is this item, plus the total of the rest.",
    )


def follow_the_signs(dice):
    name, end = dice.choice(["signs", "clues", "doors"]), dice.choice([-1, 9])
    cases = []
    for size in (3, 4, 5, 5, 6, 6, 7):
        order = dice.sample(range(size), size)
        leads_to = dict(zip(order, [*order[1:], end], strict=True))
        cases += [{name: [leads_to[place] for place in range(size)], "i": i} for i in order]
    return Drill(
        f"Follow the {name}",
        f"Each item of `{name}` is the index to go to next, or {end} at the end of the trail. "
        f"`hops({name}, i)` returns how many hops it takes from index `i` to the item that is {end}.",
        f"""
        def hops({name}, i):
            to = {name}[i]
            if to == {end}:
                return 0
            return 1 + hops({name}, to)
        """,
        function="hops",
        cases=cases,
        click="visited",
        slips=[
            swap("off-by-one", "return 0", "return 1"),
            swap("index-for-item", f"({name}, to)", f"({name}, i + 1)"),
            swap("not-counted", "1 + hops", "hops"),
        ],
        hint="It takes one hop more from here than from the next place.",
    )


def two_calls(dice):
    big, place = dice.randint(2, 4), dice.choice(["stairs", "rungs", "stones"])
    return Drill(
        f"Ways up the {place}",
        f"Each stride climbs 1 or {big}. `ways(n)` returns how many different orders of strides climb "
        "exactly `n`. "
        "There is one way to climb 0.",
        f"""
        def ways(n):
            if n < 0:
                return 0
            if n == 0:
                return 1
            return ways(n - 1) + ways(n - {big})
        """,
        function="ways",
        cases=every(n=range(big + 4)),
        slips=[
            swap("off-by-one", "n < 0", "n <= 0"),
            swap("wrong-formula", "return 0", "return 1"),
            swap("wrong-formula", f"+ ways(n - {big})", "+ 1"),
        ],
        hint="The first stride is one or the other. Add up the ways to climb what is left after each.",
    )


def take_it_back(dice):
    first, second = dice.choice([("a", "b"), ("H", "T"), ("L", "R"), ("0", "1"), ("X", "O")])
    return Drill(
        "Try it, go on, take it back",
        f'`fill(line, i)` fills each `"*"` from index `i` onwards with `"{first}"` or `"{second}"` in every '
        "way, trying "
        f'`"{first}"` first. It prints each full line with `"".join(line)`, and leaves `line` as it was. '
        'The items from `i` onwards are all `"*"`.',
        f"""
        def fill(line, i):
            if i == len(line):
                print("".join(line))
                return
            for mark in ["{first}", "{second}"]:
                line[i] = mark
                fill(line, i + 1)
                line[i] = "*"
        """,
        function="fill",
        result=PRINTED,
        cases=[
            {"line": dice.choices([first, second], k=done) + ["*"] * left, "i": done}
            for left in (1, 2, 3)
            for done in (0, 1, 2, 2, 3, 3)
        ],
        slips=[
            missing("changed-given", 'line[i] = "*"'),
            moved("wrong-order", 'line[i] = "*"', above="fill(line, i + 1)"),
            swap("off-by-one", "i == len(line)", "i == len(line) - 1"),
        ],
        hint="For each mark: try it, go on to the next index, and then take it back.",
    )


def a_way_out(dice):
    wall = dice.choice("#XT")
    corner, edge, goal, sign = dice.choice(
        [
            ("bottom right", "row == 3 or col == 3", "row == 2 and col == 2", "+"),
            ("top left", "row < 0 or col < 0", "row == 0 and col == 0", "-"),
        ]
    )
    first, second = dice.sample([f"escapes(maze, row {sign} 1, col)", f"escapes(maze, row, col {sign} 1)"], 2)
    return Drill(
        "Is there a way out?",
        f"`maze` is 3 by 3. `escapes(maze, row, col)` returns whether you can get from there to the {corner} "
        "corner, "
        f"going only {'down or right' if sign == '+' else 'up or left'}. "
        f'No square of the way may hold `"{wall}"`, '
        "not even the first or the last.",
        f"""
        def escapes(maze, row, col):
            if {edge} or maze[row][col] == "{wall}":
                return False
            if {goal}:
                return True
            return {first} or {second}
        """,
        function="escapes",
        cases=squares(boards(dice, "***" + wall, [(3, 3)], each=14), "maze"),
        click="true",
        slips=[
            swap("wrong-condition", ") or escapes", ") and escapes"),
            swap("wrong-condition", goal, goal.replace(" and ", " or ")),
            swap("wrong-direction", f"{first} or {second}", first),
        ],
        hint="Stop off the maze, on a wall, or at the goal. Otherwise ask both neighbours.",
    )


def take_or_leave(dice):
    name = dice.choice(["coins", "weights", "stamps"])
    values = range(1, dice.randint(6, 9))
    return Drill(
        "Take it, or leave it",
        f"`can_make({name}, i, goal)` returns whether some of the items from index `i` onwards add up to "
        "exactly "
        "`goal`. Each may be used once, and using none makes 0.",
        f"""
        def can_make({name}, i, goal):
            if i == len({name}):
                return goal == 0
            if can_make({name}, i + 1, goal - {name}[i]):
                return True
            return can_make({name}, i + 1, goal)
        """,
        function="can_make",
        cases=[
            {name: items, "i": i, "goal": goal}
            for items in (dice.sample(values, size) for size in (2, 3, 3, 3))
            for i in (0, 1)
            for goal in range(13)
        ],
        slips=[
            swap("early-return", f"return can_make({name}, i + 1, goal)", "return False"),
            swap("wrong-condition", "goal == 0", "goal <= 0"),
            swap("off-by-one", f"i == len({name})", f"i == len({name}) - 1"),
        ],
        hint="Try it with this item. If that fails, try it without.",
    )


TOPIC = Topic(
    "recursion",
    easy=[there_and_back, one_smaller, the_rest_of_a_list],
    medium=[follow_the_signs, two_calls],
    hard=[take_it_back, a_way_out, take_or_leave],
    worksheet=[(there_and_back, "predict"), (follow_the_signs, "click"), (two_calls, "table")],
)
