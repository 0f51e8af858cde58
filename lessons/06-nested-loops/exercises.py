from loopboard.checking import (
    PRINTED,
    ClickCells,
    Exercise,
    FixTheBug,
    Predict,
    Wrong,
    all_boards,
    grid,
)

TITLE = "06 · Nested loops"
INTRODUCES = ["nested loop", "end=", "join"]

BOARDS = [{"board": board} for board in all_boards()]

EXERCISES = [
    ClickCells(
        "triangle-visits",
        "An inner loop that grows",
        given={"board": grid("*** *** ***")},
        code="""
            for r in range(3):
                for c in range(r + 1):
                    print(board[r][c])
        """,
        hints=["When `r` is 0, the inner loop is `range(1)`. What is it when `r` is 1?"],
        why="The inner `range` is worked out afresh on each pass of the outer loop.",
    ),
    Predict(
        "how-often",
        "How often does each line run?",
        code="""
            inner = 0
            outer = 0
            for r in range(2):
                for c in range(3):
                    inner += 1
                outer += 1
            print(inner, outer)
        """,
        wrong={
            "3 2": "The inner loop makes its 3 passes twice: once for each row.",
            "6 6": "`outer += 1` lines up with the inner `for`, so it isn't inside it.",
            "6 1": "`outer += 1` is still indented under `for r`, so it runs once for each row.",
            "5 2": "The passes multiply: 3 for the first row, and 3 more for the second.",
        },
        why=(
            "Once for each square, and once for each row. The `print()` that ends a row sits where "
            "`outer` does."
        ),
    ),
    ClickCells(
        "inner-break",
        "Which loop does break leave?",
        given={"board": grid("*Q* Q** **Q")},
        code="""
            for r in range(3):
                for c in range(3):
                    if board[r][c] == "Q":
                        break
        """,
        wrong={((0, 0), (0, 1)): "`break` leaves the inner loop only. The outer one goes on to row 1."},
        hints=["After a `break`, the outer loop carries on with the next row."],
        why="To stop both loops, keep a flag and test it in the outer loop too.",
    ),
    FixTheBug(
        "count-empty",
        "Count the empty squares",
        cases=BOARDS,
        result="empty",
        solution="""
            empty = 0
            for r in range(len(board)):
                for c in range(len(board[r])):
                    if board[r][c] == "*":
                        empty += 1
        """,
        hints=["It works on square boards. Which index should be the row?"],
        wrong=[Wrong("swapped-row-col", "board[c][r]", "board[r][c]")],
    ),
    Exercise(
        "list-queens",
        "Where are the queens?",
        cases=BOARDS,
        result=PRINTED,
        solution="""
            for r in range(len(board)):
                for c in range(len(board[r])):
                    if board[r][c] == "Q":
                        print(r, c)
        """,
        hints=[
            "You need the numbers of the squares, so loop over indexes with `range`.",
            "Visit every square. Inside both loops, test for a queen.",
            "`print(r, c)` goes inside the `if`.",
        ],
        wrong=[
            Wrong(
                "swapped-row-col", "print(c, r)", "print(r, c)", why="Print the row first, then the column."
            ),
            Wrong("off-by-one", "range(1, len(board))", "range(len(board))"),
        ],
    ),
    Exercise(
        "print-board",
        "Print a board",
        cases=BOARDS,
        result=PRINTED,
        solution="""
            for line in board:
                for square in line:
                    print(square, end=" ")
                print()
        """,
        hints=[
            "Try it without looking back. You need one printed line for each row.",
            'Print each square with `end=" "`, so that the line goes on.',
            "Put a bare `print()` after the inner loop, but inside the outer one.",
        ],
        wrong=[
            Wrong(
                "no-line-end",
                "\nprint()",
                "\n    print()",
                why="All the rows come out on one line.",
            ),
            Wrong(
                "early-line-end",
                "for line in board:\n    for square in line:\n        print(square)",
                why="The line is ended after every square. End it only after each row.",
            ),
            Wrong(
                "printed-list",
                "for line in board:\n    print(line)",
                why="Those are a list's brackets and quotes. Print the squares themselves.",
            ),
        ],
        plays="queens.show",
    ),
    Exercise(
        "column-totals",
        "Queens in each column",
        cases=BOARDS,
        result="totals",
        solution="""
            totals = []
            for c in range(len(board[0])):
                count = 0
                for r in range(len(board)):
                    if board[r][c] == "Q":
                        count += 1
                totals.append(count)
        """,
        hints=[
            "Put the columns on the outside.",
            "This time the counter does start again, once for each column.",
        ],
        wrong=[Wrong("index-error", "range(len(board[0]) + 1)", "range(len(board[0]))")],
        extra=True,
    ),
]


def worksheet(dice):
    inner = dice.choice(["r, 4", "r + 2", "4 - r", "r, 4, 2", "3, r, -1", "1, 4 - r"])
    visiting = f"""
        for r in range({dice.choice(["3", "1, 3", "2, -1, -1"])}):
            for c in range({inner}):
                print(board[r][c])
    """
    counting = """
        count = 0
        for c in range(3):
            for r in range(2):
                if board[r][c] == "Q":
                    count += 1
        print(count, r, c)
    """
    board = [dice.choices("Q*", k=4) for _ in range(3)]
    return [
        ClickCells("visiting", "Order of visits", code=visiting, given={"board": grid("**** **** ****")}),
        Predict("counting", "Part of a board", code=counting, given={"board": board}),
    ]
