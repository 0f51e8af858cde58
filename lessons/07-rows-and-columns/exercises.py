from loopboard.checking import (
    Choose,
    ClickCells,
    Exercise,
    FillTable,
    FixTheBug,
    OrderLines,
    Wrong,
    all_boards,
    grid,
)
from loopboard.games.queens.exercises import SafeSquare

TITLE = "07 · Rows and columns"
INTRODUCES = []

COLUMNS = [{"board": board, "col": c} for board in all_boards() for c in range(len(board[0]))]


class MendSafeSquare(SafeSquare, FixTheBug):
    pass


EXERCISES = [
    ClickCells(
        "scan-visits",
        "Row or column?",
        given={"board": grid("**** **** ****"), "col": 1},
        code="""
            for i in range(len(board)):
                print(board[i][col])
        """,
        hints=["Which index moves: the first or the second?"],
        why="The first index moves, so it goes down a column.",
    ),
    FillTable(
        "flag-table",
        "A flag that stays down",
        given={"board": grid("**** *Q**"), "row": 1},
        code="""
            safe = True
            for c in range(4):
                if board[row][c] == "Q":
                    safe = False
        """,
        columns=["c", "safe"],
        hints=["Is there any line in the loop that sets `safe` back to `True`?"],
        why="Once it is `False`, nothing in the loop can undo it.",
    ),
    Choose(
        "column-short-cut",
        "A tempting short cut",
        question='With `col = 2`, what does `"Q" in board[col]` search?',
        right="Row 2",
        wrong={
            "Column 2": "Python pays no attention to the name `col`. It just sees `board[2]`.",
            "The whole board": "`board[2]` picks out one of the inner lists.",
        },
        why="One index always picks a row, whatever the variable is called.",
    ),
    OrderLines(
        "scan-order",
        "Scan a column, and stop at the first queen",
        cases=COLUMNS,
        result="found",
        solution="""
            found = False
            for r in range(len(board)):
                if board[r][col] == "Q":
                    found = True
                    break
        """,
        hints=["Nothing after a `break` runs, so raise the flag first."],
    ),
    Exercise(
        "count-column",
        "Count one column",
        cases=COLUMNS,
        result="count",
        solution="""
            count = 0
            for r in range(len(board)):
                if board[r][col] == "Q":
                    count += 1
        """,
        hints=[
            "One loop is enough. `col` stays still.",
            "A column has one square for each row: `len(board)`.",
        ],
        wrong=[Wrong("swapped-row-col", "board[col][r]", "board[r][col]")],
    ),
    MendSafeSquare(
        "two-scans",
        "Two scans, one flag",
        piece="rook",
        result="safe",
        solution="""
            safe = True
            for c in range(len(board)):
                if board[row][c] == "Q":
                    safe = False
            for r in range(len(board)):
                if board[r][col] == "Q":
                    safe = False
        """,
        hints=["Step through the case. The row scan finds the rook. What happens next?"],
        wrong=[Wrong("flag-overwritten", "safe = True\nfor r in", "for r in")],
    ),
    SafeSquare(
        "rook-safe",
        "Is it safe for a rook?",
        piece="rook",
        result="safe",
        solution="""
            safe = True
            for i in range(len(board)):
                if board[row][i] == "Q" or board[i][col] == "Q":
                    safe = False
        """,
        hints=[
            "Start with `safe = True`. Only finding a piece may change it.",
            "Scan the row: `row` stays still, and the second index moves.",
            "Scan the column too. The board is square, so one loop can do both.",
        ],
        wrong=[
            Wrong("missed-column", "", ' or board[i][col] == "Q"'),
            Wrong("missed-row", "", 'board[row][i] == "Q" or '),
            Wrong("off-by-one", "len(board) - 1", "len(board)"),
            Wrong("wrong-condition", " and ", " or "),
        ],
        plays="queens.is_safe",
    ),
    Exercise(
        "free-columns",
        "Which columns are free?",
        cases=[{"board": board} for board in all_boards()],
        result="free",
        solution="""
            free = []
            for c in range(len(board[0])):
                found = False
                for r in range(len(board)):
                    if board[r][c] == "Q":
                        found = True
                if not found:
                    free.append(c)
        """,
        hints=[
            "Scan each column in turn, with a fresh flag for each.",
            "Append only after a scan has finished.",
        ],
        wrong=[
            Wrong("inverted", "if found", "if not found", why="Those are the columns that do hold a queen.")
        ],
        extra=True,
    ),
]


def worksheet(dice):
    board, row, col = grid("**** **** **** ****"), *dice.sample(range(4), 2)
    board[dice.choice([r for r in range(3) if r != row])][col] = "Q"
    code = """
        safe = True
        for i in range(4):
            if board[row][i] == "Q" or board[i][col] == "Q":
                safe = False
            else:
                safe = True
    """
    given = {"board": board, "row": row, "col": col}
    why = "The `else` wipes the flag, so the queen is forgotten."
    return [
        FillTable(
            "wiped",
            "Trace it, then say what is wrong",
            code=code,
            given=given,
            columns=["i", "safe"],
            why=why,
        )
    ]
