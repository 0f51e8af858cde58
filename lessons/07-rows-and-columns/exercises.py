import itertools

from loopboard.checking import (
    Case,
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
SCORES = [
    [[3, 5], [4, 1]],
    [[2, 7, 1], [6, 3, 9]],
    [[1, 8], [5, 2], [7, 4]],
    [[6, 2]],
    [[2], [9], [4], [1], [5]],
]
CARDS = [
    [[0, 0, 0], [0, 7, 0]],
    [[4, 0, 0], [0, 0, 9]],
    [[0, 1], [0, 0], [2, 8]],
    [[0], [5]],
    [[0, 0, 0, 0, 6], [0, 0, 0, 0, 0], [3, 0, 0, 0, 0]],
]


def drops():
    """Each column, typed at once and after some that are off the board."""
    for board in map(grid, ["... .X.", ".. .X XO", "..... O.... X..O. OX.XX", ".."]):
        cols = len(board[0])
        for col in range(cols):
            yield Case({"board": board}, [str(col)])
        yield Case({"board": board}, [str(cols), "0"])
        yield Case({"board": board}, ["-1", "1"])
        yield Case({"board": board}, [str(cols + 1), "-2", str(cols), "-1", "1"])


def crosses():
    """Each row and column full, then spoilt in each of its squares."""
    for n in (3, 2, 4):
        for line, gap in itertools.product(range(n), [None, *range(n)]):
            board = [["."] * n for _ in range(n)]
            board[line] = ["O."[(line + c) % 2] if c == gap else "X" for c in range(n)]
            yield {"board": board}
            yield {"board": [list(column) for column in zip(*board, strict=True)]}
    for picture in ["X", "O", "OOO X.X .X.", "OX. O.X OX.", "XO. .XO O.X", "XXX XXX XXX", "XXO XOX OXX"]:
        yield {"board": grid(picture)}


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
    Exercise(
        "quiz-round",
        "Add up one round",
        cases=[{"scores": scores, "col": c} for scores in SCORES for c in range(len(scores[0]))],
        result="total",
        stub="""
            total = 0
            for r in range(...):
                total += ...
        """,
        solution="""
            total = 0
            for r in range(len(scores)):
                total += scores[r][col]
        """,
        hints=[
            "By hand, round 0 is `scores[0][0]`, then `scores[1][0]`, and so on. Which number moves?",
            "There is one score to add for each team, and each team is a row of `scores`.",
            "`r` moves, so it goes in the first pair of brackets. `col` stays still in the second.",
        ],
        wrong=[Wrong("swapped-row-col", "scores[col][r]", "scores[r][col]")],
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
    Exercise(
        "bingo-row",
        "Is the whole row called?",
        cases=[{"card": card, "row": r} for card in CARDS for r in range(len(card))],
        result="bingo",
        stub="""
            bingo = ...  # True or False, before you have looked?
            for c in range(len(card[row])):
                ...
        """,
        solution="""
            bingo = True
            for c in range(len(card[row])):
                if card[row][c] != 0:
                    bingo = False
        """,
        hints=[
            'Is this an "any" question, or an "all" question?',
            "One number that hasn't been called proves that it isn't bingo. So start with `True`.",
            "Test whether `card[row][c]` is different from 0. That `if` needs no `else`.",
        ],
        wrong=[
            Wrong(
                None,
                "bingo = False\nfor number in card[row]:\n    if number == 0:\n        bingo = True",
                why="It says bingo if any number in the row is 0. They must all be.",
            )
        ],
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
            "Start `count` at 0 above the loop, and add 1 when `board[r][col]` is a queen.",
        ],
        wrong=[Wrong("swapped-row-col", "board[col][r]", "board[r][col]")],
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
        hints=[
            "Step through the case. The row scan finds the rook. What happens next?",
            "Which lines can turn `safe` to `True`? When do they run?",
            "One question has one flag, and it is set once, above both scans.",
        ],
        wrong=[Wrong("flag-overwritten", "safe = True\nfor r in", "for r in")],
    ),
    Exercise(
        "drop-counter",
        "Drop a counter",
        cases=drops,
        result="board",
        solution="""
            col = int(input("Column: "))
            while col < 0 or col >= len(board[0]):
                col = int(input("That is off the board. Column: "))
            lowest = 0
            for r in range(len(board)):
                if board[r][col] == ".":
                    lowest = r
            board[lowest][col] = "O"
        """,
        hints=[
            "Do two jobs, one after the other. "
            "First ask again while the column is below 0 or past the last one.",
            "Then scan that column from the top. At each empty square, remember its row in a variable.",
            "The last row that you remembered is the lowest. Change that one square, after the loop.",
        ],
        wrong=[
            Wrong(
                None,
                '        board[r][col] = "O"',
                '        lowest = r\nboard[lowest][col] = "O"',
                why="Every empty square of the column gets a counter. Only the lowest should.",
            )
        ],
    ),
    Exercise(
        "full-line",
        "A full row or column",
        cases=crosses,
        result="won",
        solution="""
            n = len(board)
            won = False
            for r in range(n):
                full = True
                for c in range(n):
                    if board[r][c] != "X":
                        full = False
                if full:
                    won = True
            for c in range(n):
                full = True
                for r in range(n):
                    if board[r][c] != "X":
                        full = False
                if full:
                    won = True
        """,
        hints=[
            "There are two questions, so use two flags. Is this line all crosses? Is any line like that?",
            "Set `won = False` once, at the top. "
            "For each row, start a fresh flag at `True`, and scan the row. "
            "If it is still `True` afterwards, the game is won.",
            "For the columns, write the same loops again below, with `c` on the outside and `r` on "
            "the inside.",
        ],
        wrong=[
            Wrong(
                None,
                'won = ["X"] * len(board) in board',
                why="The rows are right. Now add the columns.",
            ),
            Wrong(
                None,
                '== "."',
                '!= "X"',
                why="It takes any line with no gap for a win, even with noughts in it.",
            ),
        ],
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
            "The outer loop chooses a column, and the inner loop goes down its rows.",
            "Append only after a scan has finished.",
        ],
        wrong=[
            Wrong("inverted", "if found", "if not found", why="Those are the columns that do hold a queen.")
        ],
        extra=True,
    ),
]
