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
        hints=["How many times does the line that makes a row run? How many rows do you need?"],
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
        hints=["Two squares change, so you need two lines.", "Going down adds 1 to the row."],
        wrong=[
            Wrong("wrong-direction", "row - 1", "row + 1", why="She moves up. Row numbers grow downwards."),
            Wrong(
                "not-removed", 'board[row + 1][col] = "Q"', why="She arrives, but is still on her old square."
            ),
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
            "Copy each row, in a loop.",
        ],
        wrong=[Wrong("changed-given", "line", "line.copy()")],
        extra=True,
    ),
]


def worksheet(dice):
    squares = dice.sample([(r, c) for r in range(3) for c in range(4) if r != c], 4)
    placing = "\n".join(f'board[{r}][{c}] = "Q"' for r, c in squares)
    rows = ", ".join(dice.sample(["line", "line", '["*", "*"]'], 3))
    sharing = f"""
        line = ["*", "*"]
        board = [{rows}]
        board[{dice.randrange(3)}][{dice.randrange(2)}] = "Q"
        for r in range(3):
            print(board[r][0], board[r][1])
    """
    return [
        ClickCells("placing", "Find the squares", code=placing, given={"board": grid("**** **** ****")}),
        Predict("sharing", "Shared rows", code=sharing),
    ]
