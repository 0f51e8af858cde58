import itertools

from loopboard.checking import (
    Choose,
    ClickCells,
    Exercise,
    FixTheBug,
    OrderLines,
    Predict,
    Wrong,
    every,
    grid,
)
from loopboard.games.stratagem.exercises import ValidJump

TITLE = "10 · Jumps"
INTRODUCES = ["abs"]

MOVE = ("from_row", "from_col", "over_row", "over_col")
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
JUMPS = [
    (r, c, r + down, c + across, r + 2 * down, c + 2 * across)
    for r, c in itertools.product(range(4), range(4))
    for down, across in STEPS
    if 0 <= r + 2 * down <= 3 and 0 <= c + 2 * across <= 3
]


def pushes():
    """Each store facing all four ways, with every move."""
    for picture in [
        "P. ..",
        "PC. ...",
        "P#. C..",
        ".PC ...",
        "PC# .C.",
        ".... PCC.",
        "P.C.",
        "C#... ..PC. ....#",
    ]:
        store = grid(picture)
        for _ in range(4):
            yield from every(store=[store], move=["right", "down", "left", "up"])
            store = [list(line) for line in zip(*reversed(store), strict=True)]


EXERCISES = [
    Exercise(
        "pieces-on-board",
        "Count the pieces",
        cases=[
            {"board": [[cell == "o" for cell in line] for line in grid(picture)]}
            for picture in [
                "oooo oooo oo.o oooo",
                "o... .... .... ...o",
                ".... .... .... ....",
                ".ooo o..o oo.. o.o.",
            ]
        ],
        result="pieces",
        stub="""
            pieces = 0
            for r in range(4):
                for c in range(4):
                    if ...:
                        ...
        """,
        solution="""
            pieces = 0
            for r in range(4):
                for c in range(4):
                    if board[r][c]:
                        pieces += 1
        """,
        hints=[
            "The loops visit every cell. The test must ask whether this one holds a piece.",
            'There is no `"Q"` on this board. The cell itself is `True` or `False`.',
            "`board[r][c]` is the whole test. Under it, add 1 to the counter.",
        ],
    ),
    Exercise(
        "landing-cell",
        "Where does it land?",
        cases=[dict(zip(MOVE, jump, strict=False)) for jump in JUMPS],
        result=("to_row", "to_col"),
        stub="""
            row_step = ...
            col_step = ...
            to_row = ...
            to_col = ...
        """,
        solution="""
            row_step = over_row - from_row
            col_step = over_col - from_col
            to_row = over_row + row_step
            to_col = over_col + col_step
        """,
        hints=[
            "You need no `if`. Do for the rows what the example did for one line, and then for the columns.",
            "A step is the jumped cell's number minus the start's.",
            "Add each step to the jumped cell.",
        ],
        wrong=[
            Wrong(
                "wrong-direction",
                "to_row = over_row + abs(over_row - from_row)\nto_col = over_col + abs(over_col - from_col)",
                why="`abs` loses the direction, so it can't go up or left.",
            ),
            Wrong(
                "wrong-formula",
                "to_row = over_row - from_row\nto_col = over_col - from_col",
                why="That is the step, not the cell that it leads to.",
            ),
        ],
    ),
    ClickCells(
        "jump-cells",
        "From, over, to",
        given={
            "board": [[(r, c) != (1, 2) for c in range(4)] for r in range(4)],
            **{"from_row": 3, "from_col": 2, "over_row": 2, "over_col": 2},
        },
        code="""
            to_row = over_row + (over_row - from_row)
            to_col = over_col + (over_col - from_col)
            print(board[from_row][from_col])
            print(board[over_row][over_col])
            print(board[to_row][to_col])
        """,
        hints=["The row step is 2 - 3, which is -1."],
        why="A step of -1 goes up, and the same sum still works.",
    ),
    Choose(
        "not-neighbours",
        "Which slips through?",
        question="One learner tests only `abs(row_step) <= 1 and abs(col_step) <= 1`. Which bad move passes?",
        right="(1, 1) over (2, 2)",
        wrong={
            "(0, 0) over (0, 2)": "The column step is 2, so the test does stop this one.",
            "(1, 1) over (1, 2)": "It passes, but so it should: those cells are neighbours.",
            "(3, 0) over (1, 1)": "The row step is -2, and `abs(-2)` is 2.",
        },
        why=(
            "A diagonal step passes, and so does a piece jumping over itself. Their distances add up to "
            "2 and 0."
        ),
    ),
    Exercise(
        "knight-move",
        "Is it a knight's move?",
        cases=[
            *every(from_row=[2], from_col=[3], to_row=range(6), to_col=range(7)),
            *every(from_row=[0, 5], from_col=[1, 6], to_row=[1, 2, 7], to_col=[0, 3, 7]),
        ],
        result="knight",
        stub="""
            rows_apart = abs(to_row - from_row)
            # Find how many columns apart they are. Then set knight.
        """,
        solution="""
            rows_apart = abs(to_row - from_row)
            cols_apart = abs(to_col - from_col)
            knight = False
            if rows_apart == 2 and cols_apart == 1:
                knight = True
            elif rows_apart == 1 and cols_apart == 2:
                knight = True
        """,
        hints=[
            "Work out the columns in the same way as the rows. With `abs`, the direction no longer matters.",
            "A distance of 3 isn't enough: three squares in a straight line have that too.",
            "There are two good pairs: 2 rows and 1 column, or 1 row and 2 columns. Test each with `and`.",
        ],
        wrong=[
            Wrong(
                None,
                "knight = abs(to_row - from_row) + abs(to_col - from_col) == 3",
                why="It also accepts three squares in a straight line, which isn't a knight's move.",
            )
        ],
    ),
    Predict(
        "left-edge",
        "Jumping off the left",
        given={"line": [True, True, True, False]},
        code="""
            to = -1
            if to > 3:
                print("off the board")
            elif line[to]:
                print("taken")
            else:
                print("valid")
        """,
        wrong={
            "off the board": "It is, but this code tests only the right edge.",
            "IndexError": "Not for -1. Which cell is `line[-1]`?",
            "taken": "`line[-1]` is the last cell, not the first.",
        },
        why="The piece would leave on the left, and come back on the right. Test both edges.",
    ),
    OrderLines(
        "safe-order",
        "Tests in a safe order",
        cases=[
            {"line": list(line), "start": start, "over": over}
            for line in itertools.product([True, False], repeat=4)
            for start, over in itertools.permutations(range(4), 2)
            if abs(start - over) == 1
        ],
        result="verdict",
        solution="""
            to = over + (over - start)
            verdict = "valid"
            if 0 <= to <= 3:
                if line[to] or not line[start] or not line[over]:
                    verdict = "blocked"
            else:
                verdict = "off the board"
        """,
        hints=["Work out `to` first. Look at `line[to]` only once you know that it is there."],
    ),
    FixTheBug(
        "lands-inside",
        "Does it land on the board?",
        cases=every(to_row=[0, 1, 2, 3, -1, 4], to_col=[0, 1, 2, 3, -1, 4]),
        result="inside",
        solution="""
            inside = True
            if to_row < 0 or to_row > 3:
                inside = False
            elif to_col < 0 or to_col > 3:
                inside = False
        """,
        hints=[
            "A board has four edges. How many does this test?",
            "Compare the test on the row with the test on the column.",
            "A column can be too small, as well as too big.",
        ],
        wrong=[Wrong("lands-off-board", "", "to_col < 0 or ", why="A column below 0 gets through.")],
    ),
    Exercise(
        "maze-step",
        "One step in a maze",
        cases=[
            {"maze": maze, "row": r, "col": c, "row_step": down, "col_step": across}
            for maze in map(grid, ["..# #..", ".# .. #.", ".#.. .... ..#."])
            for r, line in enumerate(maze)
            for c, square in enumerate(line)
            for down, across in STEPS
            if square == "."
        ],
        result="verdict",
        stub="""
            r = row + row_step
            c = col + col_step
            # Write a chain of tests on (r, c).
        """,
        solution="""
            r = row + row_step
            c = col + col_step
            if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
                verdict = "outside"
            elif maze[r][c] == "#":
                verdict = "wall"
            else:
                verdict = "clear"
        """,
        hints=[
            "Three answers need an `if`, an `elif` and an `else`. Which test is safe to do first?",
            "Test all four edges first. There are `len(maze)` rows and `len(maze[0])` columns.",
            "Look at `maze[r][c]` only in the `elif`, when you know that the square is there.",
        ],
    ),
    ValidJump(
        "jump-valid",
        "Is the jump valid?",
        result="valid",
        solution="""
            to_row = over_row + (over_row - from_row)
            to_col = over_col + (over_col - from_col)
            valid = False
            if not (0 <= from_row <= 3 and 0 <= from_col <= 3):
                print("The start is off the board.")
            elif not (0 <= to_row <= 3 and 0 <= to_col <= 3):
                print("The piece would land off the board.")
            elif from_row != over_row and from_col != over_col:
                print("Jump along a row or a column.")
            elif abs(over_row - from_row) + abs(over_col - from_col) != 1:
                print("The two cells must be neighbours.")
            elif not board[from_row][from_col]:
                print("There is no piece to move.")
            elif not board[over_row][over_col]:
                print("There is no piece to jump over.")
            elif board[to_row][to_col]:
                print("The landing cell is taken.")
            else:
                valid = True
        """,
        hints=[
            "Work out `to_row` and `to_col` first. "
            "Then write one `if` or `elif` for each of the seven rules.",
            "Test the edges before any line that looks at `board`, and test both ends: below 0 and above 3.",
            "Start with `valid = False`, and make it `True` only in the last `else`.",
        ],
        wrong=[
            Wrong(
                "off-board", "from_row <= 3 and from_col <= 3", "0 <= from_row <= 3 and 0 <= from_col <= 3"
            ),
            Wrong("lands-off-board", "to_row <= 3 and to_col <= 3", "0 <= to_row <= 3 and 0 <= to_col <= 3"),
            Wrong("start-empty", "False", "not board[from_row][from_col]"),
            Wrong("over-empty", "False", "not board[over_row][over_col]"),
            Wrong("landing-taken", "False", "board[to_row][to_col]"),
            Wrong("false-alarm", "over_row - from_row + abs", "abs(over_row - from_row) + abs"),
        ],
        plays="stratagem.is_valid",
    ),
    Exercise(
        "push-crate",
        "Push a crate",
        cases=pushes,
        result="store",
        solution="""
            rows = len(store)
            cols = len(store[0])
            for r in range(rows):
                for c in range(cols):
                    if store[r][c] == "P":
                        row = r
                        col = c
            row_step = 0
            col_step = 0
            if move == "up":
                row_step = -1
            elif move == "down":
                row_step = 1
            elif move == "left":
                col_step = -1
            else:
                col_step = 1
            r = row + row_step
            c = col + col_step
            if 0 <= r < rows and 0 <= c < cols:
                far_r = r + row_step
                far_c = c + col_step
                if store[r][c] == "C" and 0 <= far_r < rows and 0 <= far_c < cols:
                    if store[far_r][far_c] == ".":
                        store[far_r][far_c] = "C"
                        store[r][c] = "."
                if store[r][c] == ".":
                    store[r][c] = "P"
                    store[row][col] = "."
        """,
        hints=[
            'Visit every square to find the `"P"`. '
            "Then set `row_step` and `col_step` with an `elif` chain on `move`.",
            "Two squares matter: the next one, and the one beyond, like a landing cell. "
            "Test that each is in the "
            "store before you look at it. A plain step doesn't need the one beyond.",
            "Move the crate first, if there is one and it can go. "
            "Then move the porter, if the next square is now floor.",
        ],
        wrong=[
            Wrong(
                None,
                'store[far_r][far_c] != "#"',
                'store[far_r][far_c] == "."',
                why="A crate is pushed into another crate, and one of them vanishes.",
            )
        ],
    ),
    Exercise(
        "jumped-cell",
        "Which piece is jumped?",
        cases=[{"from_row": a, "from_col": b, "to_row": e, "to_col": f} for a, b, _, _, e, f in JUMPS],
        result=("over_row", "over_col"),
        solution="""
            over_row = (from_row + to_row) // 2
            over_col = (from_col + to_col) // 2
        """,
        hints=[
            "It is halfway between the two.",
            "Halfway between two numbers is their sum, divided by 2.",
            "Put brackets round the sum, and divide with `//`. Do the rows and the columns separately.",
        ],
        wrong=[Wrong("wrong-type", "/", "//")],
        extra=True,
    ),
]
