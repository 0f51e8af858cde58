import itertools

from loopboard.checking import Choose, ClickCells, Exercise, FixTheBug, OrderLines, Predict, Wrong, every
from loopboard.games.stratagem.exercises import ValidJump

TITLE = "10 · Jumps"
INTRODUCES = ["abs"]

MOVE = ("from_row", "from_col", "over_row", "over_col")
JUMPS = [
    (r, c, r + down, c + across, r + 2 * down, c + 2 * across)
    for r, c in itertools.product(range(4), range(4))
    for down, across in [(0, 1), (1, 0), (0, -1), (-1, 0)]
    if 0 <= r + 2 * down <= 3 and 0 <= c + 2 * across <= 3
]

EXERCISES = [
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
    Exercise(
        "landing-cell",
        "Where does it land?",
        cases=[dict(zip(MOVE, jump, strict=False)) for jump in JUMPS],
        result=("to_row", "to_col"),
        solution="""
            to_row = over_row + (over_row - from_row)
            to_col = over_col + (over_col - from_col)
        """,
        hints=[
            "You need no `if`. Find the step from the start to the jumped cell.",
            "Add it to the jumped cell.",
        ],
        wrong=[
            Wrong(
                "wrong-direction",
                "+ abs(",
                "+ (",
                why="`abs` loses the direction, so it can't go up or left.",
            ),
            Wrong(
                "wrong-formula",
                "to_row = over_row - from_row\nto_col = over_col - from_col",
                why="That is the step, not the cell that it leads to.",
            ),
        ],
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
        hints=["A board has four edges. How many does this test?"],
        wrong=[Wrong("lands-off-board", "", "to_col < 0 or ", why="A column below 0 gets through.")],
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
        "jumped-cell",
        "Which piece is jumped?",
        cases=[{"from_row": a, "from_col": b, "to_row": e, "to_col": f} for a, b, _, _, e, f in JUMPS],
        result=("over_row", "over_col"),
        solution="""
            over_row = (from_row + to_row) // 2
            over_col = (from_col + to_col) // 2
        """,
        hints=["It is halfway between the two."],
        wrong=[Wrong("wrong-type", "/", "//")],
        extra=True,
    ),
]


def worksheet(dice):
    code = """
        to_row = over_row + (over_row - from_row)
        to_col = over_col + (over_col - from_col)
        distance = abs(over_row - from_row) + abs(over_col - from_col)
        if not (0 <= to_row <= 3 and 0 <= to_col <= 3):
            print("lands off the board", to_row, to_col)
        elif distance != 1:
            print("not neighbours", distance)
        else:
            print("lands on", to_row, to_col)
    """
    jump = dice.choice(JUMPS)
    moves = dice.sample([dice.choice(JUMPS)[:4], jump[2:], (*dice.choice([(0, 0), (2, 2), (0, 2)]), 1, 1)], 3)
    return [
        Predict(f"jump-{i}", "Where does it land?", code=code, given=dict(zip(MOVE, move, strict=True)))
        for i, move in enumerate(moves)
    ]
