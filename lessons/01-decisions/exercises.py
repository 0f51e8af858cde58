from loopboard.checking import Choose, Exercise, FixTheBug, OrderLines, Predict, Wrong, every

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
        hints=["Must a square share both its row and its column with the rook, or is one enough?"],
        wrong=[Wrong("wrong-condition", " and ", " or ")],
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
            "A corner says yes to both. Test for that first.",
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


def worksheet(dice):
    n = dice.randint(4, 9)
    code = """
        if row < 0 or row >= n:
            print("bad row")
        elif not 0 <= col < n:
            print("bad column")
        elif row == col:
            print("diagonal")
        else:
            print("fine")
    """
    squares = dice.sample([(n, -1), (0, n), (n - 1, n - 1), (n - 1, 0), (-1, 2), (2, -1), (n, n)], 3)
    return [
        Predict(f"branch-{i}", "Which branch runs?", code=code, given={"n": n, "row": row, "col": col})
        for i, (row, col) in enumerate(squares)
    ]
