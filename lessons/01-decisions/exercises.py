from loopboard.checking import PRINTED, Choose, Exercise, FixTheBug, OrderLines, Predict, Wrong, every

TITLE = "01 · Decisions"
INTRODUCES = ["comparison", "True and False", "if", "else", "and, or, not"]

EXERCISES = [
    Predict(
        "compare-edge",
        "At the very edge",
        code="""
            n = 4
            row = 4
            print(row < n, row <= n)
        """,
        wrong={
            "True True": "`4 < 4` asks whether 4 is less than itself.",
            "False False": "`<=` means less than or equal, and these two are equal.",
            "True False": "It is `<=` that allows equal, and `<` that doesn't.",
        },
        why="A board of 4 rows has no row 4, so `row < n` is the test that we need.",
    ),
    Exercise(
        "tall-enough",
        "Tall enough to ride?",
        cases=every(height=[135, 100, 120, 119, 121, 85, 190]),
        result="can_ride",
        stub="can_ride = ...  # replace the dots",
        solution="can_ride = height >= 120",
        hints=[
            "Compare `height` with 120. The comparison's answer is what you store.",
            "Someone of exactly 120 may ride, and so may anyone taller.",
            'Find "at least" in the table of comparisons.',
        ],
        wrong=[Wrong("off-by-one", ">", ">=", why="It turns away someone of exactly 120, who may ride.")],
    ),
    Exercise(
        "free-delivery",
        "Free delivery",
        cases=every(order=[20, 80, 50, 49, 51, 1, 500]),
        result="charge",
        stub="""
            if ...:  # replace the dots with a test
                charge = 0
            else:
                ...  # replace the dots with a line of code
        """,
        solution="""
            if order >= 50:
                charge = 0
            else:
                charge = 4
        """,
        hints=[
            "The first branch is for free delivery. Which orders get that?",
            "The test compares `order` with 50. An order of exactly 50 is free.",
            "The line under `else` is like the one under `if`, with another number. Keep it indented.",
        ],
    ),
    Predict(
        "first-true-wins",
        "Two tests are true",
        code="""
            placed = 4
            if placed > 0:
                print("Good start.")
            elif placed == 4:
                print("You won!")
        """,
        wrong={
            "You won!": "`placed > 0` comes first, and is `True`. Python never reaches the `elif`.",
            "Good start.\nYou won!": "An `elif` is tried only when every test above it was `False`.",
        },
        why="This player can never win! Put the narrower test first.",
    ),
    Exercise(
        "ice-water-steam",
        "Ice, water or steam?",
        cases=every(degrees=[20, -5, 120, 0, 1, -1, 99, 100, 101, 50]),
        result="state",
        stub="""
            if degrees <= 0:
                state = "ice"
            # Add the other two branches.
        """,
        solution="""
            if degrees <= 0:
                state = "ice"
            elif degrees >= 100:
                state = "steam"
            else:
                state = "water"
        """,
        hints=[
            "Three ways need `if`, `elif` and `else`, all lined up at the left.",
            "Give the `elif` the test for steam. Exactly 100 is steam.",
            "Whatever is left is water, so the `else` needs no test. Each branch sets `state`.",
        ],
    ),
    OrderLines(
        "three-outcomes",
        "Three ways for a turn to end",
        cases=every(square=["*", "Q"], safe=[True, False]),
        result="action",
        solution="""
            if square == "Q":
                action = "remove"
            elif safe:
                action = "place"
            else:
                action = "refuse"
        """,
        hints=["The tests go `if`, `elif`, `else`. Each is followed by its own indented line."],
    ),
    Choose(
        "off-board-test",
        "Off the board",
        question="Which test is `True` exactly when `row` is off a board of `n` rows?",
        right="row < 0 or row >= n",
        wrong={
            "row < 0 and row >= n": "No number is too small and too big at once, so this is never `True`.",
            "row < 0 or row > n": "Try `row = 4` with `n = 4`. That row doesn't exist, but this lets it by.",
            "row <= 0 or row >= n": "Row 0 is the top row. It is on the board.",
        },
        why="On the board needs both tests to pass: `and`. Off it needs just one to fail: `or`.",
    ),
    Exercise(
        "shop-open",
        "Is the shop open?",
        cases=[
            *every(hour=[12, 9, 8, 10, 16, 17, 18, 0, 23], day=["Monday", "Sunday", "Saturday"]),
            *every(hour=[12], day=["Tuesday", "Wednesday", "Thursday", "Friday"]),
        ],
        result="is_open",
        stub="""
            right_day = day != "Sunday"
            right_hour = ...
            is_open = ...
        """,
        solution="""
            right_day = day != "Sunday"
            right_hour = 9 <= hour < 17
            is_open = right_day and right_hour
        """,
        hints=[
            "`right_hour` asks whether `hour` is between two numbers.",
            "9 is in and 17 is out, so one end needs `<=` and the other `<`.",
            "Does the shop need both `right_day` and `right_hour` to be `True`, or is one enough?",
        ],
    ),
    FixTheBug(
        "rook-attacks",
        "Does the rook attack?",
        cases=[
            case
            for case in every(rook_row=range(3), rook_col=range(3), row=range(3), col=range(3))
            if (case["rook_row"], case["rook_col"]) != (case["row"], case["col"])
        ],
        result="attacked",
        solution="""
            if row == rook_row or col == rook_col:
                attacked = True
            else:
                attacked = False
        """,
        hints=[
            "Run it, and look at the square that it gets wrong. What does that square share with the rook?",
            "Must a square share both its row and its column with the rook, or is one enough?",
            "Only the word that joins the two comparisons needs to change.",
        ],
        wrong=[Wrong("wrong-condition", " and ", " or ")],
    ),
    Exercise(
        "queens-to-go",
        "How many to go?",
        cases=every(n=[4, 5, 6, 8], placed=range(5)),
        result=PRINTED,
        solution="""
            left = n - placed
            if left == 0:
                print("You won!")
            elif left == 1:
                print("Last one!")
            else:
                print(left)
        """,
        hints=[
            "First work out how many are left, and store that in a variable.",
            "There are three ways to go: that number is 0, or 1, or anything else.",
            "Use `if`, `elif` and `else`, with a `print` in each. Words need quotes; a variable has none.",
        ],
    ),
    Exercise(
        "on-board",
        "Is it on the board?",
        cases=[
            case
            for n in (4, 5, 8)
            for case in every(n=[n], row=[*range(n + 2), -1, -2], col=[*range(n + 2), -1, -2])
        ],
        result="on_board",
        solution="on_board = 0 <= row < n and 0 <= col < n",
        hints=[
            "Start with the row alone. It must be at least 0, and less than `n`.",
            "The column needs the same test. Both must pass.",
            "Join the two tests with `and`. Store the answer, or use `if` and `else` to set `on_board`.",
        ],
        wrong=[
            Wrong("off-by-one", "<= n", "< n"),
            Wrong("wrong-condition", " or ", " and "),
            Wrong(
                "negative-index",
                "on_board = row < n and col < n",
                why="A number below 0 gets through. A board has an edge on that side too.",
            ),
            Wrong(
                "missed-column",
                "on_board = 0 <= row < n",
                why="Its answer follows the row alone, whatever the column is.",
            ),
            Wrong("fixed-size", "< 4", "< n", why="That suits a 4 × 4 board only."),
        ],
        plays="queens.is_on_board",
    ),
    Exercise(
        "corner-or-edge",
        "Corner, edge or middle?",
        cases=[case for n in (3, 4, 6) for case in every(n=[n], row=range(n), col=range(n))],
        result="kind",
        solution="""
            end_row = row == 0 or row == n - 1
            end_col = col == 0 or col == n - 1
            if end_row and end_col:
                kind = "corner"
            elif end_row or end_col:
                kind = "edge"
            else:
                kind = "middle"
        """,
        hints=[
            "Ask two questions: is it in the first or last row? Is it in the first or last column?",
            "Store each answer in a variable. The last row is `n - 1`.",
            "A corner says yes to both, and an edge to just one. Test for a corner first.",
        ],
        wrong=[
            Wrong(
                "off-by-one",
                "== n",
                "== n - 1",
                why="It misses the last row and column, whose number is `n - 1`.",
            )
        ],
        extra=True,
    ),
]
