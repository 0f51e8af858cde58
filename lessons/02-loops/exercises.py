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
    Exercise(
        "page-numbers",
        "Number the pages",
        cases=[{"first": first, "last": first + more} for first in (3, 1, 10) for more in (2, 0, 1, 5)],
        result=PRINTED,
        stub="""
            for page in range(...):  # replace the dots
                print(page)
        """,
        solution="""
            for page in range(first, last + 1):
                print(page)
        """,
        hints=[
            "This range needs a start and a stop, with a comma between them.",
            "To print 3, 4 and 5 you would write `range(3, 6)`. Say that with `first` and `last`.",
            "A range stops just before its stop, so the stop must be one more than the last page.",
        ],
        wrong=[Wrong("off-by-one", "last", "last + 1", why="The last page is always left out.")],
    ),
    Exercise(
        "orange-pile",
        "A pile of oranges",
        cases=every(layers=[3, 1, 2, 4, 5, 10]),
        result="total",
        stub="""
            # Start the total here.
            for side in range(1, layers + 1):
                ...  # add this layer's oranges
        """,
        solution="""
            total = 0
            for side in range(1, layers + 1):
                total += side * side
        """,
        hints=[
            "How many oranges have you added before the first pass?",
            "`side` is 1, then 2, then 3. A layer has `side` rows of `side` oranges.",
            "Use `+=` in the body, so that each layer is added to what you already have.",
        ],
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
        hints=[
            "Press Step through this case, and watch `count`.",
            "How often should a counter be set to 0?",
            "One line belongs above the loop. Move it there, and take away its indent.",
        ],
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
        "lit-houses",
        "Houses in the lamplight",
        cases=[
            {"n": n, "low": low, "high": high}
            for n in (5, 3, 8)
            for low, high in [(3, 7), (1, 2), (0, 4), (-2, 1), (2, 2), (-1, 9), (6, 8), (-3, -1)]
        ],
        result="count",
        stub="""
            count = 0
            # Try each house, and count it if it is lit.
        """,
        solution="""
            count = 0
            for house in range(n):
                if low <= house <= high:
                    count += 1
        """,
        hints=[
            "Loop over the houses that exist: `range(n)` gives their numbers.",
            "In the body, use an `if` to ask whether this house is between `low` and `high`.",
            "Both ends are lit, so both comparisons are `<=`. Add 1 inside the `if`.",
        ],
        wrong=[
            Wrong(
                "wrong-condition",
                "count = high - low + 1",
                why="It counts every number from `low` to `high`, even those that no house has.",
            )
        ],
    ),
    Exercise(
        "square-of-tiles",
        "Do the tiles make a square?",
        cases=every(tiles=[9, 10, 4, 1, 2, 3, 6, 8, 15, 16, 25, 35, 49, 144]),
        result="found",
        solution="""
            found = False
            for side in range(1, tiles + 1):
                if side * side == tiles:
                    found = True
        """,
        hints=[
            "Keep a flag. Set `found` before the loop, to what it should be if no side works.",
            "Loop over the sides from 1 to `tiles`, including `tiles`: one tile is a 1 × 1 square.",
            "If `side * side` equals `tiles`, raise the flag. Don't lower it again in an `else`.",
        ],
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
    Exercise(
        "weeks-to-save",
        "Save up",
        cases=every(weekly=[4, 5, 1, 12], price=[10, 12, 1, 13, 60]),
        result="weeks",
        solution="""
            weeks = 0
            saved = 0
            while saved < price:
                saved += weekly
                weeks += 1
        """,
        hints=[
            "Do it by hand first. You keep track of two numbers: the coins saved, and the weeks gone by.",
            "Both start at 0. Go on `while` you have saved less than `price`.",
            "Each pass is one week: add `weekly` to your savings, and 1 to `weeks`.",
        ],
        wrong=[
            Wrong(
                "wrong-formula",
                """
                weeks = 0
                saved = weekly
                while saved < price:
                    saved += saved
                    weeks += 1
                """,
                why="That would suit savings that double. These start at 0, and grow by the same each week.",
            )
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
        hints=[
            "Write the squares down for `n = 4`. What do each row and its column add up to?",
            "One loop is enough. Let it give the row, and work out the column from that.",
            "The column starts at `n - 1`, and is one less for each row that you go down.",
        ],
        wrong=[
            Wrong(
                "off-by-one", "n - r", "n - 1 - r", why="Each column is one too large. The last is `n - 1`."
            )
        ],
        plays="queens.lights",
        extra=True,
    ),
]
