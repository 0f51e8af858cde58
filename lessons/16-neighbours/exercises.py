import random

from loopboard.checking import PRINTED, ClickCells, Exercise, FixTheBug, Predict, Wrong, every, grid

TITLE = "16 · Neighbours"
INTRODUCES = []

SHAPES = [(2, 3), (3, 2), (1, 1), (1, 4), (4, 1), (3, 3), (3, 4), (4, 3), (5, 6)]


def boards(choices, each=2):
    dice = random.Random(16)
    return [
        [dice.choices(choices, k=cols) for _ in range(rows)] for rows, cols in SHAPES for _ in range(each)
    ]


def squares(name, grids, margin=0):
    return [
        {name: board, "row": r, "col": c}
        for board in grids
        for r in range(margin, len(board) - margin)
        for c in range(margin, len(board[0]) - margin)
    ]


FIELDS = [grid("M.. ..M"), grid("MM .M"), *boards("M.", each=1), grid("MMM MMM MMM"), grid("... ...")]
LIVES = [grid("##. #.."), grid("... ### ..."), *boards("#."), grid("### ### ###"), grid("### #.# ###")]

EXERCISES = [
    ClickCells(
        "and-for-or",
        "With and in place of or",
        given={"field": grid("... ... ...")},
        code="""
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    if row_step != 0 and col_step != 0:
                        print(field[1 + row_step][1 + col_step])
        """,
        hints=["Now both steps must be something other than 0. Which squares of the table have no 0?"],
        why="`and` leaves out the whole middle row and middle column, so only the corners are left.",
    ),
    Exercise(
        "weeds-around",
        "Add up the neighbours",
        cases=squares("garden", boards(range(10)), margin=1),
        result="total",
        stub="""
            total = 0
            for row_step in [-1, 0, 1]:
                for col_step in ...:
                    if row_step != 0 or col_step != 0:
                        total += ...
        """,
        solution="""
            total = 0
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    if row_step != 0 or col_step != 0:
                        total += garden[row + row_step][col + col_step]
        """,
        hints=[
            "The column takes the same three steps as the row.",
            "A step isn't a place. The neighbour's row is `row + row_step`.",
            "Add the number in `garden` at the neighbour's row and column.",
        ],
    ),
    ClickCells(
        "edge-neighbours",
        "Neighbours at the bottom edge",
        given={"field": grid("M... ..M. .M.M")},
        code="""
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    r = 2 + row_step
                    c = 2 + col_step
                    if 0 <= r < 3 and 0 <= c < 4:
                        if row_step != 0 or col_step != 0:
                            print(field[r][c])
        """,
        hints=["The middle is (2, 2). Go along the row above it first, from left to right."],
        why="The guard turns away all of row 3, which leaves five neighbours.",
    ),
    Exercise(
        "count-mines",
        "Count the mines next door",
        cases=squares("field", FIELDS),
        result="count",
        stub="""
            count = 0
            for row_step in [-1, 0, 1]:
                ...  # finish visiting the neighbours, and count the mines
        """,
        solution="""
            count = 0
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    r = row + row_step
                    c = col + col_step
                    if 0 <= r < len(field) and 0 <= c < len(field[0]):
                        if row_step != 0 or col_step != 0:
                            if field[r][c] == "M":
                                count += 1
        """,
        hints=[
            "Add the loop for the column's step, and work out the neighbour's `r` and `c`.",
            "Ask three things: is it on the field, is it another square than the middle, and is it a mine?",
            "The edge guard must come before `field[r][c]`. It tests `r` and `c`, and not `row` and `col`.",
        ],
        plays="minesweeper.count_mines",
    ),
    Predict(
        "shallow-copy",
        "A copy of a board",
        code="""
            forest = [["T", "T"], ["T", "T"]]
            next_forest = forest.copy()
            next_forest[0][0] = "F"
            print(forest[0][0], forest[1][0])
        """,
        wrong={
            "T T": "Only the outer list was copied. `next_forest[0]` and `forest[0]` are one row.",
            "F F": "Rows 0 and 1 are separate lists, and only row 0 was changed.",
            "T F": "The change was to row 0, which is printed first.",
        },
        why="The two boards share their rows, so writing in one writes in the other.",
    ),
    FixTheBug(
        "forest-fire",
        "One minute of fire",
        cases=[{"forest": forest} for forest in [grid("FT TT T."), grid("F T T"), *boards("FTT.", each=3)]],
        result="next_forest",
        solution="""
            next_forest = []
            for r in range(len(forest)):
                next_forest.append(forest[r].copy())

            for r in range(1, len(forest)):
                for c in range(len(forest[r])):
                    if forest[r][c] == "T" and forest[r - 1][c] == "F":
                        next_forest[r][c] = "F"
        """,
        hints=[
            "The second half reads the old board and writes the new, as it should. Look at the first half.",
            "How many new rows does the first loop make?",
            "`forest[r]` is the old row itself. Append a copy of it.",
        ],
        wrong=[Wrong("changed-given", "append(forest[r])", "append(forest[r].copy())")],
    ),
    Exercise(
        "life-rule",
        "Alive or dead?",
        cases=every(count=range(9), square="#."),
        result="next_square",
        solution="""
            if count == 3 or (square == "#" and count == 2):
                next_square = "#"
            else:
                next_square = "."
        """,
        hints=[
            "List the ways to be alive next time. Everything else is dead.",
            "With 3 live neighbours, it doesn't matter what the square is now. With 2, it does.",
            "Write each comparison in full: `count == 2 or count == 3`, and never `count == 2 or 3`.",
        ],
    ),
    Exercise(
        "neighbour-counts",
        "A count for every square",
        cases=[{"board": board} for board in LIVES],
        result="counts",
        solution="""
            counts = []
            for row in range(len(board)):
                line = []
                for col in range(len(board[row])):
                    count = 0
                    for row_step in [-1, 0, 1]:
                        for col_step in [-1, 0, 1]:
                            r = row + row_step
                            c = col + col_step
                            if 0 <= r < len(board) and 0 <= c < len(board[0]):
                                if (row_step != 0 or col_step != 0) and board[r][c] == "#":
                                    count += 1
                    line.append(count)
                counts.append(line)
        """,
        hints=[
            "First write two loops that build a board of the same shape, with 0 in every square.",
            'Put your `count-mines` code inside both. Change `field` to `board`, and `"M"` to `"#"`.',
            "`count = 0` and `line.append(count)` each run once a square. Line both up with `for row_step`.",
        ],
    ),
    Exercise(
        "life-step",
        "The next generation",
        cases=[{"board": board} for board in LIVES],
        result="next_board",
        solution="""
            next_board = []
            for row in range(len(board)):
                line = []
                for col in range(len(board[row])):
                    count = 0
                    for row_step in [-1, 0, 1]:
                        for col_step in [-1, 0, 1]:
                            r = row + row_step
                            c = col + col_step
                            if 0 <= r < len(board) and 0 <= c < len(board[0]):
                                if (row_step != 0 or col_step != 0) and board[r][c] == "#":
                                    count += 1
                    if count == 3 or (board[row][col] == "#" and count == 2):
                        line.append("#")
                    else:
                        line.append(".")
                next_board.append(line)
        """,
        hints=[
            "Copy your `neighbour-counts` code, and rename `counts` as `next_board`.",
            "Your `life-rule` code goes where the count was appended, after both step loops.",
            "The square to decide about is `board[row][col]`. `r` and `c` were only for its neighbours.",
        ],
        plays="life.next_generation",
    ),
    Exercise(
        "find-peaks",
        "Higher than all around",
        cases=[
            {"heights": heights}
            for heights in [[[5, 1, 2], [1, 1, 3]], [[4, 4], [1, 2]], *boards(range(-3, 9))]
        ],
        result=PRINTED,
        solution="""
            for row in range(len(heights)):
                for col in range(len(heights[row])):
                    peak = True
                    for r in range(row - 1, row + 2):
                        for c in range(col - 1, col + 2):
                            if 0 <= r < len(heights) and 0 <= c < len(heights[0]):
                                if (r != row or c != col) and heights[r][c] >= heights[row][col]:
                                    peak = False
                    if peak:
                        print(row, col)
        """,
        hints=[
            "Each square asks about all its neighbours, so it needs a fresh flag that starts `True`.",
            "One neighbour that is as high, or higher, spoils it.",
            "Leave out the square itself: it is always as high as itself.",
        ],
        extra=True,
    ),
]
