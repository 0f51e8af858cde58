from loopboard.checking import (
    PRINTED,
    ClickCells,
    Exercise,
    FixTheBug,
    Predict,
    Wrong,
    all_boards,
    every,
    grid,
)

TITLE = "06 · Nested loops"
INTRODUCES = ["nested loop", "end=", "join"]

BOARDS = [{"board": board} for board in all_boards()]

EXERCISES = [
    Exercise(
        "cinema-seats",
        "A ticket for every seat",
        cases=every(rows=[2, 3, 1], seats=[3, 2, 1, 5]),
        result=PRINTED,
        stub="""
            for r in range(1, rows + 1):
                for s in ...:
                    print(..., ...)
        """,
        solution="""
            for r in range(1, rows + 1):
                for s in range(1, seats + 1):
                    print(r, s)
        """,
        hints=[
            "The outer loop chooses a row. The inner loop must go through the seats of that row.",
            "The seats start at 1, and a `range` stops just before its second number. "
            "See how the rows do it.",
            "Print the two variables that move: the row first, then the seat.",
        ],
        wrong=[Wrong("off-by-one", "range(1, seats)", "range(1, seats + 1)")],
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
        why="`inner` goes up once for each square, and `outer` once for each row.",
    ),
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
    Exercise(
        "league-fixtures",
        "Every pair, once",
        cases=[{"teams": ["Ash", "Elm", "Oak", "Yew", "Fir", "Box"][:size]} for size in (3, 2, 4, 1, 6)],
        result=PRINTED,
        stub="""
            for first in range(len(teams)):
                ...  # loop over the indexes after first, and print both teams
        """,
        solution="""
            for first in range(len(teams)):
                for second in range(first + 1, len(teams)):
                    print(teams[first], teams[second])
        """,
        hints=[
            "Make a table for three teams. When `first` is 0, the other index is 1, then 2. "
            "And when it is 1?",
            "The inner range starts one after `first`, and stops at `len(teams)`.",
            "`first` is only a number. The name of its team is `teams[first]`.",
        ],
        wrong=[
            Wrong("off-by-one", "range(first, ", "range(first + 1, "),
            Wrong(
                None,
                "first, second)",
                "teams[first], teams[second])",
                why="Those are the right pairs, but as indexes. Print the names of the teams.",
            ),
        ],
    ),
    Exercise(
        "free-seats",
        "Free seats in each row",
        cases=[
            {"plan": grid(plan)}
            for plan in [".. X.", "X.. XXX", ".X XX ..", ".", "X", "X.X X.X", "..X.X .X... X.XXX ....."]
        ],
        result="free",
        stub="""
            free = []
            for line in plan:
                ...  # count the free seats in this row, then append the count
        """,
        solution="""
            free = []
            for line in plan:
                count = 0
                for seat in line:
                    if seat == ".":
                        count += 1
                free.append(count)
        """,
        hints=[
            "Each row has its own answer, so the counter starts again for each row.",
            'Loop over the seats of `line`, and add 1 for each `"."`.',
            "`free.append(count)` runs once a row. "
            "Line it up with the inner `for`, and put it after that loop.",
        ],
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
        hints=[
            "Run it, and look at the board on which it goes wrong. What shape is it?",
            "`r` counts the rows, and `c` counts the columns. Are they used that way?",
            "In `board[...][...]`, the row goes in the first pair of brackets.",
        ],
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
        "numbered-board",
        "Number the squares",
        cases=every(rows=[2, 3, 1, 4], cols=[3, 2, 1, 5]),
        result="board",
        solution="""
            board = []
            number = 1
            for r in range(rows):
                line = []
                for c in range(cols):
                    line.append(number)
                    number += 1
                board.append(line)
        """,
        hints=[
            "You need an empty board, a new empty list for each row, and a variable for the next number.",
            "Once a square: append the number to the row, and add 1 to it. "
            "Once a row: append the row to the board.",
            "The numbers carry on from row to row, so set that variable to 1 above both loops.",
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
            "Visit every square. You need one printed line for each row.",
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
            "Put the columns on the outside. There are `len(board[0])` of them.",
            "The counter starts again for each column.",
            "Append the count after the inner loop has been down all the rows.",
        ],
        wrong=[Wrong("index-error", "range(len(board[0]) + 1)", "range(len(board[0]))")],
        extra=True,
    ),
]
