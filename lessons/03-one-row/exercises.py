from loopboard.checking import ClickCells, Exercise, FillTable, FixTheBug, Predict, Wrong, all_rows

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
        hints=["Which square does the loop never look at?", "`range` already stops one short of its number."],
        wrong=[Wrong("off-by-one", "len(line) - 1", "len(line)"), Wrong("wrong-marker", '"q"', '"Q"')],
    ),
    Exercise(
        "toggle-square",
        "On or off",
        cases=[{"line": line, "col": c} for line in all_rows(3) for c in range(len(line)) if len(line) > 1],
        result="line",
        solution="""
            if line[col] == "Q":
                line[col] = "*"
            else:
                line[col] = "Q"
        """,
        hints=["You need no loop: `col` says which square.", "Look at `line[col]`, and use `if` and `else`."],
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
        hints=["Compare each square with the next.", "The last square has no next, so stop one early."],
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


def worksheet(dice):
    line = dice.sample("QQQ***", 6)
    counting = """
        count = 0
        for c in range(len(line)):
            if line[c] == "Q":
                count += 1
    """
    visiting = f"""
        for c in range({dice.randint(4, 5)}, {dice.randint(-1, 1)}, -{dice.randint(1, 2)}):
            print(line[c])
    """
    return [
        FillTable("counting", "Count a row", code=counting, given={"line": line}, columns=["c", "count"]),
        ClickCells("visiting", "Backwards", code=visiting, given={"line": line}),
    ]
