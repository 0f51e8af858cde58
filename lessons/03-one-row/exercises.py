from loopboard.checking import ClickCells, Exercise, FillTable, FixTheBug, Predict, Wrong, all_rows, every

TITLE = "03 · One row"
INTRODUCES = ["list", "index", "len", "append", "in"]

ROWS = [{"line": line} for line in all_rows()]

EXERCISES = [
    Predict(
        "index-guess",
        "Three indexes",
        code="""
            line = ["a", "b", "c", "d"]
            print(line[1], line[len(line) - 1], line[-1])
        """,
        wrong={
            "a c d": "Indexes start at 0, so `line[1]` is the second item.",
            "b d a": "-1 doesn't stop at the front. It wraps round to the last item.",
            "IndexError": "All three exist. Python allows -1: it means the last item.",
        },
        why="The last item has two indexes here: 3 and -1.",
    ),
    Exercise(
        "first-and-last",
        "Both ends of the queue",
        cases=[
            {"queue": names.split()}
            for names in ("Ana Ben Cy", "Di Ed", "Flo", "Gus Hal Ivy Jo", "Kit Lu Mo Ned Oz Pia")
        ],
        result=("first", "last"),
        stub="""
            first = queue[...]  # replace the dots
            last = queue[...]
        """,
        solution="""
            first = queue[0]
            last = queue[len(queue) - 1]
        """,
        hints=[
            "Each gap is an index. Which number do indexes start at?",
            "The queue may be any length, so the last index can't be counted by hand. `len(queue)` helps.",
            "A list of 3 ends at index 2, and a list of 6 ends at index 5.",
        ],
    ),
    Exercise(
        "toggle-square",
        "On or off",
        cases=[{"line": line, "col": c} for line in all_rows(3) for c in range(len(line)) if len(line) > 1],
        result="line",
        stub="""
            if ...:  # does that square hold a queen?
                ...
            else:
                ...
        """,
        solution="""
            if line[col] == "Q":
                line[col] = "*"
            else:
                line[col] = "Q"
        """,
        hints=[
            "You need no loop: `col` says which square.",
            "Look at `line[col]`, and use `if` and `else`.",
            "The test compares, with `==`. Each branch stores a new item in that square, with `=`.",
        ],
        wrong=[
            Wrong(
                "wrong-condition",
                'if line[col] == "*":',
                "else:",
                why=(
                    "The square always ends up with a queen. Is she never taken off, or taken off and "
                    "put back?"
                ),
            )
        ],
    ),
    ClickCells(
        "row-visits",
        "Which squares does it visit?",
        given={"line": list("*Q**Q**")},
        code="""
            for c in range(1, len(line) - 1, 2):
                print(line[c])
        """,
        hints=["`len(line)` is 7, so this is `range(1, 6, 2)`. The last number is the step."],
        why="It starts at 1, goes up in twos, and stops before 6.",
    ),
    Exercise(
        "total-rain",
        "Add up the rain",
        cases=every(rain=[[3, 0, 7, 2], [5], [4, 6], [0, 0, 0], [1, 1, 8], [2, 12, 0, 9, 9, 30, 1], []]),
        result="total",
        stub="""
            total = 0
            # Visit each item of rain, and add it on.
        """,
        solution="""
            total = 0
            for amount in rain:
                total += amount
        """,
        hints=[
            "You don't need the indexes, so let a `for` hand you the items.",
            "Every day's rain is added, so there is no `if`.",
            "To count you add 1. To add up, you add the item itself.",
        ],
    ),
    Exercise(
        "queen-columns",
        "List the queens' columns",
        cases=[{"line": line} for line in all_rows(4)],
        result="columns",
        stub="""
            columns = []
            # Visit each index of line, and keep those that hold a queen.
        """,
        solution="""
            columns = []
            for c in range(len(line)):
                if line[c] == "Q":
                    columns.append(c)
        """,
        hints=[
            "You need to know where you are, so loop over `range(len(line))`.",
            'The test looks at the item: is the square at this index a `"Q"`?',
            "Inside the `if`, append the index to `columns`, not the item.",
        ],
    ),
    FillTable(
        "search-table",
        "A search with no break",
        given={"line": list("*Q*Q")},
        code="""
            where = -1
            for c in range(len(line)):
                if line[c] == "Q":
                    where = c
        """,
        columns=["c", "where"],
        hints=["`where` keeps its value until a pass meets a queen."],
        why="Without `break`, each queen overwrites the one before. So this finds the last queen.",
    ),
    FixTheBug(
        "find-queen",
        "Is there a queen?",
        cases=[case for case in ROWS if len(case["line"]) > 2] + ROWS[:6],
        result="found",
        solution="""
            found = False
            for c in range(len(line)):
                if line[c] == "Q":
                    found = True
        """,
        hints=[
            "Check the first pass and the last. What is `c` in each?",
            "Which square does the loop never look at?",
            "`range` already stops one short of its number.",
        ],
        wrong=[Wrong("off-by-one", "len(line) - 1", "len(line)"), Wrong("wrong-marker", '"q"', '"Q"')],
    ),
    Exercise(
        "count-row",
        "Count the queens in a row",
        cases=ROWS,
        result="count",
        solution="""
            count = 0
            for square in line:
                if square == "Q":
                    count += 1
        """,
        hints=[
            "Start `count` at 0, before the loop.",
            'Visit every square, and compare it with `"Q"`.',
            "Add 1 inside the `if`, so that only queens are counted.",
        ],
        wrong=[
            Wrong("wrong-marker", '"q"', '"Q"'),
            Wrong("wrong-formula", "count = 1", "count += 1", why="The count never gets past 1."),
            Wrong("wrong-condition", "count = len(line)", why="That counts every square, queen or not."),
        ],
        plays="queens.count_row",
    ),
    Exercise(
        "coldest-day",
        "The coldest day",
        cases=every(
            degrees=[
                [4, -2, 5, -2],
                [7],
                [6, 3],
                [3, 6],
                [5, 5],
                [9, 2, 4],
                [8, 7, 6],
                [-1, -6, -3],
                [12, 15, 11, 14, 10, 13],
                [2, 0, 1, 0, -1, 3, -1],
                [31, 30, 34, 29],
            ]
        ),
        result="day",
        solution="""
            coldest = degrees[0]
            day = 0
            for i in range(len(degrees)):
                if degrees[i] < coldest:
                    coldest = degrees[i]
                    day = i
        """,
        hints=[
            "Keep the best. Here a day is better if it is colder.",
            "Before the loop, remember the first temperature and its index. Then loop over the indexes.",
            "When a day is colder than the coldest so far, change both variables. An equal day isn't colder.",
        ],
        wrong=[
            Wrong(
                "wrong-formula",
                "coldest = 0",
                "coldest = degrees[0]",
                why="It only finds a day that is below 0. What if every day is warmer than that?",
            ),
            Wrong(
                "wrong-formula",
                "degrees[i] < degrees[0]",
                "degrees[i] < coldest",
                why="It gives the last day that is colder than day 0, which may not be the coldest.",
            ),
        ],
    ),
    Exercise(
        "side-by-side",
        "Side by side",
        cases=ROWS,
        result="touching",
        solution="""
            touching = False
            for c in range(len(line) - 1):
                if line[c] == "Q" and line[c + 1] == "Q":
                    touching = True
        """,
        hints=[
            "Keep a flag, and loop over the indexes.",
            "Compare each square with the next.",
            "The last square has no next, so stop one early.",
        ],
        wrong=[
            Wrong("index-error", "len(line)", "len(line) - 1"),
            Wrong(
                "negative-index",
                """
                touching = False
                for c in range(len(line)):
                    if line[c] == "Q" and line[c - 1] == "Q":
                        touching = True
                """,
                why="When `c` is 0, `c - 1` wraps round to the far end of the row.",
            ),
        ],
        extra=True,
    ),
]
