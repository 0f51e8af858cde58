from loopboard.checking import PRINTED, Exercise, FillTable, FixTheBug, OrderLines, Predict, Wrong, every

TITLE = "02 · Loops"
INTRODUCES = ["for", "range", "+=", "while", "break"]

EXERCISES = [
    Predict(
        "range-ends",
        "Where does a range stop?",
        code="""
            for c in range(2, 5):
                print(c)
        """,
        wrong={
            "2\n3\n4\n5": "A range stops just before its second number.",
            "3\n4": "A range does include its first number.",
            "2\n5": "A range gives every whole number from its start, not only its two ends.",
        },
        why="The start is in, and the stop is out. So there are 5 - 2 = 3 passes.",
    ),
    FillTable(
        "total-table",
        "Trace a loop by hand",
        code="""
            total = 0
            for c in range(4):
                if c != 2:
                    total += c
        """,
        columns=["c", "total"],
        hints=["`c` starts at 0. On each pass, do the test first, and add `c` only if it is `True`."],
        why="A table like this is the surest way to find out what a loop really does.",
    ),
    OrderLines(
        "slide-left",
        "Slide left, printing each column",
        cases=every(col=[2, 1, 0, 5]),
        result=PRINTED,
        solution="""
            c = col
            while c >= 0:
                print(c)
                c -= 1
            print("edge")
        """,
        hints=["Start, then test. Inside the loop, print before you step. `c -= 1` takes 1 away."],
    ),
    FixTheBug(
        "count-below",
        "Count the squares below",
        cases=[case for n in (4, 5, 8) for case in every(n=[n], row=range(n))],
        result="count",
        solution="""
            count = 0
            for r in range(n):
                if r > row:
                    count += 1
        """,
        hints=["Press Step through this case, and watch `count`.", "How often should a counter be set to 0?"],
        wrong=[
            Wrong(
                "flag-overwritten",
                """
                for r in range(n):
                    count = 0
                    if r > row:
                        count += 1
                """,
            ),
            Wrong("off-by-one", "r >= row", "r > row"),
        ],
    ),
    Exercise(
        "light-lines",
        "Name a row and a column",
        cases=[case for n in (3, 4, 6) for case in every(n=[n], row=[1, 0, n - 1], col=[2, 0, 1])],
        result=PRINTED,
        solution="""
            for c in range(n):
                print(row, c)
            for r in range(n):
                print(r, col)
        """,
        hints=[
            "You need two loops, one after the other. Get the row working first.",
            "Along her row, `row` stays the same and the column runs through `range(n)`.",
            "Down her column, the loop's variable is printed first and `col` second.",
        ],
        wrong=[
            Wrong("off-by-one", "range(1, n)", "range(n)"),
            Wrong(
                "swapped-row-col",
                "print(col, r)",
                "print(r, col)",
                why="The column's squares are printed with their two numbers the wrong way round.",
            ),
            Wrong(
                "missed-column",
                "for c in range(n):\n    print(row, c)",
                why="The row is right, but the column isn't printed.",
            ),
            Wrong("fixed-size", "range(4)", "range(n)", why="That suits a 4 × 4 board only."),
        ],
        plays="queens.lights",
    ),
    Exercise(
        "other-diagonal",
        "The other diagonal",
        cases=every(n=[3, 2, 4, 5, 8]),
        result=PRINTED,
        solution="""
            for r in range(n):
                print(r, n - 1 - r)
        """,
        hints=["Write the squares down for `n = 4`. What do each row and its column add up to?"],
        wrong=[
            Wrong(
                "off-by-one", "n - r", "n - 1 - r", why="Each column is one too large. The last is `n - 1`."
            )
        ],
        plays="queens.lights",
        extra=True,
    ),
]


def worksheet(dice):
    start, skipped = dice.randint(0, 3), dice.randint(1, 3)
    counting = f"""
        total = 0
        for c in range({start}, {start + 5}):
            if c != {start + skipped}:
                total += c
    """
    sliding = f"""
        c = {dice.randint(9, 14)}
        steps = 0
        while c > {dice.randint(0, 2)}:
            c -= 3
            steps += 1
    """
    return [
        FillTable("counting", "A for loop", code=counting, columns=["c", "total"]),
        FillTable("sliding", "A while loop", code=sliding, columns=["c", "steps"]),
    ]
