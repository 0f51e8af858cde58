from loopboard.checking import (
    Choose,
    ClickCells,
    Exercise,
    FixTheBug,
    Predict,
    Wrong,
    all_boards,
    every,
    grid,
)

TITLE = "05 · Boards"
INTRODUCES = ["list of lists", "copy"]

SHAPES = [
    (2, 2),
    (2, 3),
    (3, 2),
    (1, 1),
    (1, 4),
    (4, 1),
    (3, 3),
    (3, 4),
    (4, 4),
    (5, 2),
    (7, 12),
    (12, 7),
    (20, 20),
]
SEATS = [
    [["Ana", "Ben", "Cy", "Di"], ["Ed", "Flo", "Gus", "Hal"], ["Ivy", "Jo", "Kit", "Lu"]],
    [["Mo", "Ned"], ["Oz", "Pia"], ["Raj", "Sam"], ["Tia", "Uma"]],
]
TABLES = [
    [[5, 6, 7], [8, 9, 4]],
    [[1, 2], [3, 8]],
    [[2, 9], [7, 1], [6, 3]],
    [[7]],
    [[3, 1, 9, 5]],
    [[8], [2], [6]],
    [[10, 25, 15, 40, 35], [20, 45, 30, 55, 60], [65, 50, 75, 80, 70], [95, 85, 99, 90, 12]],
]

EXERCISES = [
    ClickCells(
        "find-squares",
        "Find three squares",
        given={"board": grid("**** **** ****")},
        code="""
            board[0][2] = "Q"
            board[2][1] = "Q"
            board[1][0] = "Q"
        """,
        hints=["The first number says how far down to go, and the second how far across."],
        why="Down first, then across.",
    ),
    Exercise(
        "seat-beside",
        "Who sits to the right?",
        cases=[
            case
            for seats in SEATS
            for case in every(seats=[seats], row=range(len(seats)), col=range(len(seats[0]) - 1))
        ],
        result="beside",
        stub="beside = seats[...][...]  # replace the dots",
        solution="beside = seats[row][col + 1]",
        hints=[
            "The first gap is the row, and the second is the column.",
            "Someone to the right is in the same row.",
            "Going left takes 1 from the column. What does going right do?",
        ],
    ),
    Exercise(
        "move-down",
        "Move a queen down",
        cases=[
            {"board": board, "row": r, "col": line.index("Q")}
            for board in all_boards()
            for r, line in enumerate(board[:-1])
            if "Q" in line and len(line) > 2 and board[r + 1][line.index("Q")] == "*"
        ],
        result="board",
        solution="""
            board[row][col] = "*"
            board[row + 1][col] = "Q"
        """,
        hints=[
            "Two squares change, so you need two lines.",
            'Her old square is `board[row][col]`. An empty square holds `"*"`.',
            "Going down adds 1 to the row, and leaves the column alone.",
        ],
        wrong=[
            Wrong("wrong-direction", "row - 1", "row + 1", why="She moves up. Row numbers grow downwards."),
            Wrong(
                "not-removed", 'board[row + 1][col] = "Q"', why="She arrives, but is still on her old square."
            ),
        ],
    ),
    Choose(
        "last-square",
        "The far corner",
        question="A board has 3 rows and 5 columns. Which is its bottom right square?",
        right="board[2][4]",
        wrong={
            "board[3][5]": "Both numbers start at 0, so the last of each is one less.",
            "board[4][2]": "The row comes first, and there is no row 4.",
            "board[2, 4]": "Right numbers! But each needs its own pair of brackets.",
        },
    ),
    Exercise(
        "far-corner",
        "The last price",
        cases=every(prices=TABLES),
        result="corner",
        stub="""
            rows = len(prices)
            cols = ...
            corner = ...
        """,
        solution="""
            rows = len(prices)
            cols = len(prices[0])
            corner = prices[rows - 1][cols - 1]
        """,
        hints=[
            "The number of columns is the length of one row.",
            "The corner is in the last row and the last column. It needs two pairs of square brackets.",
            "Each last index is one less than a length. The row comes first.",
        ],
    ),
    Exercise(
        "last-column",
        "Each player's last score",
        cases=every(scores=TABLES),
        result="finals",
        stub="""
            finals = []
            # Go down the rows, and keep the last number of each.
        """,
        solution="""
            finals = []
            for line in scores:
                finals.append(line[len(line) - 1])
        """,
        hints=[
            "One loop is enough. Let it hand you one row on each pass.",
            "A row is a list, and its last index is one less than its length.",
            "Append the item at that index to `finals`. Every row gives one, so there is no `if`.",
        ],
    ),
    Predict(
        "shared-rows",
        "How many queens?",
        code="""
            line = ["*", "*"]
            board = [line, line, ["*", "*"]]
            board[0][0] = "Q"
            print(board[0][0], board[1][0], board[2][0])
        """,
        wrong={
            "Q * *": "Rows 0 and 1 are both `line`: one list, in two places.",
            "Q Q Q": "The last row has its own brackets, so it is a list of its own.",
        },
        why="Looking alike isn't sharing. Each pair of brackets makes one new list when it runs.",
    ),
    FixTheBug(
        "unshare-rows",
        "Give each row its own list",
        cases=every(n=[3, 2, 4, 1, 8]),
        result="board",
        solution="""
            board = []
            for r in range(n):
                line = ["*"] * n
                board.append(line)
        """,
        hints=[
            "Which line makes a row?",
            "How many times does that line run? How many rows do you need?",
            "Move that line into the loop, above the `append`, and indent it.",
        ],
        wrong=[
            Wrong(
                "aliased-rows",
                """
                board = []
                line = ["*"] * n
                for r in range(n):
                    board.append(line)
                """,
            )
        ],
    ),
    Exercise(
        "make-board",
        "Build a board",
        cases=[{"rows": rows, "cols": cols} for rows, cols in SHAPES],
        result="board",
        solution="""
            board = []
            for r in range(rows):
                board.append(["*"] * cols)
        """,
        hints=[
            "Start with an empty list, and add one row on each pass of a loop.",
            'One row is `["*"] * cols`. How many passes do you need?',
            "Make the row inside the loop, so that each pass makes a new list.",
        ],
        wrong=[
            Wrong("aliased-rows", 'board = [["*"] * cols] * rows'),
            Wrong("swapped-row-col", '["*"] * rows', '["*"] * cols'),
            Wrong("strings-for-rows", '["*" * cols]', '["*"] * cols'),
            Wrong("off-by-one", "range(1, rows)", "range(rows)"),
            Wrong("fixed-size", "range(4)", "range(rows)"),
        ],
        plays="queens.new_board",
    ),
    Exercise(
        "book-seat",
        "Book a seat",
        cases=[
            case
            for hall in map(grid, ("-X- X--", "X- -- -X"))
            for case in every(hall=[hall], row=[0, 1, 2, 3, -1, 4], col=[0, 1, 2, 3, -1, 4])
        ],
        result=("hall", "reply"),
        solution="""
            rows = len(hall)
            cols = len(hall[0])
            if not (0 <= row < rows and 0 <= col < cols):
                reply = "no such seat"
            elif hall[row][col] == "X":
                reply = "taken"
            else:
                hall[row][col] = "X"
                reply = "booked"
        """,
        hints=[
            "First measure the hall: how many rows, and how many columns?",
            "Three ways need `if`, `elif` and `else`. Take them in the order of the table.",
            "A seat exists if `row` is from 0 to the last row, and `col` is from 0 to the last column.",
        ],
        wrong=[
            Wrong(
                "negative-index",
                "row < rows and col < cols",
                "0 <= row < rows and 0 <= col < cols",
                why="A number below 0 gets through, and wraps round to a seat on the far side.",
            ),
            Wrong(
                "wrong-formula",
                "pass",
                'hall[row][col] = "X"',
                why="The reply is right, but the seat is never marked as booked.",
            ),
        ],
    ),
    Exercise(
        "copy-board",
        "A true copy",
        cases=[{"board": board} for board in all_boards()],
        result="backup",
        solution="""
            backup = []
            for line in board:
                backup.append(line.copy())
            for line in backup:
                line[0] = "Q"
        """,
        hints=[
            "`board.copy()` is a new outer list that holds the same old rows.",
            "Build a list: go down the rows of `board`, and append a copy of each.",
            "Then go down the rows of `backup`, and change item 0 of each.",
        ],
        wrong=[Wrong("changed-given", "line", "line.copy()")],
        extra=True,
    ),
]
