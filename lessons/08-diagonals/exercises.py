from loopboard.checking import (
    Choose,
    ClickCells,
    Exercise,
    FixTheBug,
    OrderLines,
    Predict,
    Wrong,
    all_boards,
    every,
    grid,
)
from loopboard.games.queens.exercises import SafeSquare

TITLE = "08 · Diagonals"
INTRODUCES = []

SLOPES = [
    [[1, 2, 3], [4, 5, 6]],
    [[3, 1], [2, 7], [9, 4]],
    [[2, 8, 1, 5], [7, 3, 9, 4], [6, 1, 5, 8], [4, 9, 2, 7]],
]


def charts():
    """The lighthouse on each square of the sea, then in the middle with long beams."""
    for picture in ["... ...", ".. #. ..", "..#. .#.. ...."]:
        for r, line in enumerate(grid(picture)):
            for c in (c for c, square in enumerate(line) if square == "."):
                chart = grid(picture)
                chart[r][c] = "L"
                yield {"chart": chart}
    yield {"chart": grid("..... ..... ..L.. ..... .....")}
    yield {"chart": grid("..... .###. .#L#. .###. .....")}
    yield {"chart": grid("L...#.")}


EXERCISES = [
    Choose(
        "which-step",
        "Name the step",
        question="Which square is one step up and to the right of (`row`, `col`)?",
        right="board[row - 1][col + 1]",
        wrong={
            "board[row + 1][col + 1]": "Row 0 is at the top, so adding to the row goes down.",
            "board[row + 1][col - 1]": "That is down and to the left: the same diagonal, the other way.",
            "board[row - 1][col - 1]": "Up is right, but taking from the column goes left.",
        },
        why="Up and left subtract. Down and right add.",
    ),
    ClickCells(
        "walk-visits",
        "Follow a walk",
        given={"board": grid("***** ***** ***** ***** *****"), "row": 0, "col": 3},
        code="""
            r = row + 1
            c = col - 1
            while r < 5 and c >= 0:
                print(board[r][c])
                r += 1
                c -= 1
        """,
        hints=["It starts one step away from (0, 3). It stops when either half of the test fails."],
        why="It meets the left edge before the bottom one.",
    ),
    Exercise(
        "ski-run",
        "Add up a diagonal",
        cases=[
            case
            for slope in SLOPES
            for case in every(slope=[slope], row=range(len(slope)), col=range(len(slope[0])))
        ],
        result="total",
        stub="""
            total = 0
            r = row
            c = col
            while r < len(slope) and ...:
                total += ...
                ...  # step: this takes two lines
        """,
        solution="""
            total = 0
            r = row
            c = col
            while r < len(slope) and c < len(slope[0]):
                total += slope[r][c]
                r += 1
                c += 1
        """,
        hints=[
            "She can leave by the bottom edge or by the right one. The test guards only the bottom so far.",
            "The number of columns is the length of one row: `len(slope[0])`.",
            "Add the square that `r` and `c` point to. Then add 1 to each of them.",
        ],
    ),
    Predict(
        "wrap-guess",
        "One step off the board",
        given={"board": grid("*** *** **Q")},
        code="""
            row = 0
            col = 1
            print(board[row - 1][col + 1])
        """,
        wrong={
            "IndexError": "That would be kinder! But -1 is a valid index: it means the last row.",
            "*": "Work out the two indexes. Which row is row -1?",
        },
        why="`board[-1][2]` is the bottom right corner, far from any diagonal of (0, 1).",
    ),
    FixTheBug(
        "up-right",
        "A queen who isn't there",
        cases=[
            {"board": board, "row": r, "col": c}
            for board in all_boards(square=True)
            for r, line in enumerate(board)
            for c, square in enumerate(line)
            if square == "*" and len(board) in (3, 4, 6)
        ],
        result="found",
        solution="""
            n = len(board)
            found = False
            r = row - 1
            c = col + 1
            while r >= 0 and c < n:
                if board[r][c] == "Q":
                    found = True
                r -= 1
                c += 1
        """,
        hints=[
            "Step through the case, and watch `r`. Does it ever go below 0?",
            "Which two edges can this walk meet? Does the test guard both?",
            "`r` gets smaller, so it is always less than `n`. "
            "Test it against the top edge, and keep row 0 in.",
        ],
        wrong=[
            Wrong(
                "negative-index",
                "r < n and",
                "r >= 0 and",
                why="`r` goes below 0, and wraps to the bottom row.",
            ),
            Wrong("off-by-one", "r > 0", "r >= 0"),
        ],
    ),
    OrderLines(
        "walk-order",
        "Count the steps to the edge",
        cases=every(n=[4], row=range(4), col=range(4), row_step=[1, -1], col_step=[1, -1]),
        result="steps",
        solution="""
            steps = 0
            r = row + row_step
            c = col + col_step
            while 0 <= r < n and 0 <= c < n:
                steps += 1
                r += row_step
                c += col_step
        """,
        hints=["The start goes above the `while`, and the step goes inside it."],
    ),
    Exercise(
        "read-word",
        "Read to the edge",
        cases=[
            case
            for letters in map(grid, ["CAT ORE", "TO AN PE", "STOP EARL TIME"])
            for case in every(
                letters=[letters],
                row=range(len(letters)),
                col=range(len(letters[0])),
                row_step=[1, 0, -1],
                col_step=[1, 0, -1],
            )
            if case["row_step"] or case["col_step"]
        ],
        result="word",
        stub="""
            rows = len(letters)
            cols = len(letters[0])
            word = []
            # Start, test, look, step.
        """,
        solution="""
            rows = len(letters)
            cols = len(letters[0])
            word = []
            r = row
            c = col
            while 0 <= r < rows and 0 <= c < cols:
                word.append(letters[r][c])
                r += row_step
                c += col_step
        """,
        hints=[
            "The first letter counts, so this walk starts on (`row`, `col`), and not one step away.",
            "It may go any way, so guard all four edges. `r` must stay below `rows`, and `c` below `cols`.",
            "In the loop, append `letters[r][c]` to `word`. Then add the two steps to `r` and `c`.",
        ],
        wrong=[
            Wrong(
                None,
                "r = row + row_step\nc = col + col_step",
                "r = row\nc = col",
                why="The first letter is always missing. This walk starts on the square itself.",
            )
        ],
    ),
    Predict(
        "fresh-start",
        "A walk that doesn't start again",
        code="""
            c = 1
            for step in [-1, 1]:
                while 0 <= c < 3:
                    print(c)
                    c += step
        """,
        wrong={
            "1\n0\n1\n2": "That needs `c = 1` to run again for the second walk. "
            "It is above the `for`, so it runs once.",
            "1\n0\n0\n1\n2": "The first walk prints 0 and then steps once more. "
            "What is `c` when its test fails?",
            "1\n2": "The first value of `step` is -1, so the first walk goes left.",
        },
        why="The first walk leaves `c` at -1, so the second fails its test at once, and looks at nothing.",
    ),
    SafeSquare(
        "bishop-safe",
        "Is it safe for a bishop?",
        piece="bishop",
        stub="n = len(board)\n# Set safe, then walk each diagonal direction.",
        result="safe",
        solution="""
            n = len(board)
            safe = True
            for row_step in [-1, 1]:
                for col_step in [-1, 1]:
                    r = row + row_step
                    c = col + col_step
                    while 0 <= r < n and 0 <= c < n:
                        if board[r][c] == "Q":
                            safe = False
                        r += row_step
                        c += col_step
        """,
        hints=[
            "Start with `safe = True`. Only finding a piece may change it.",
            "Use the loops from Four directions, with a test in place of the `print`.",
            "Set `r` and `c` inside both of those loops, so that each walk starts afresh.",
        ],
        wrong=[
            Wrong("missed-diagonal", "row_step in [1]", "row_step in [-1, 1]"),
            Wrong("negative-index", "-n <= c < n", "0 <= c < n"),
            Wrong("endless-loop", "+= 0 * ", "+= "),
        ],
        plays="queens.is_safe",
    ),
    Choose(
        "same-diagonal",
        "Without a board",
        question="A queen stands at (2, 5). Which square is on one of her diagonals?",
        right="(6, 1)",
        wrong={
            "(5, 3)": "Her difference is -3 and her sum is 7. This square has 2 and 8.",
            "(4, 6)": "That is two rows down, but only one column across.",
            "(7, 4)": "Its difference is 3, and hers is -3. The sign matters.",
        },
        why="2 + 5 and 6 + 1 are both 7.",
    ),
    SafeSquare(
        "queen-safe",
        "Is it safe for a queen?",
        stub="n = len(board)\n# Set safe, then look along the row, the column and the diagonals.",
        result="safe",
        solution="""
            n = len(board)
            safe = True
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    if row_step != 0 or col_step != 0:
                        r = row + row_step
                        c = col + col_step
                        while 0 <= r < n and 0 <= c < n:
                            if board[r][c] == "Q":
                                safe = False
                            r += row_step
                            c += col_step
        """,
        hints=[
            "A queen is a rook and a bishop in one. You have written both tests already.",
            "Set `safe = True` once, at the very top. Each scan or walk may only turn it to `False`.",
            "Scan the row and the column, then walk each of the four diagonal directions to the edge.",
        ],
        wrong=[
            Wrong(
                "missed-diagonal",
                "(row_step != 0 or col_step != 0) and row_step * col_step >= 0",
                "row_step != 0 or col_step != 0",
            ),
            Wrong("off-by-one", "0 < r < n", "0 <= r < n"),
            Wrong("negative-index", "-n <= c < n", "0 <= c < n"),
            Wrong("index-error", "0 <= c <= n", "0 <= c < n"),
            Wrong("wrong-marker", '"q"', '"Q"'),
            Wrong("fixed-size", "n = 4", "n = len(board)"),
            Wrong("endless-loop", "True", "row_step != 0 or col_step != 0"),
        ],
        plays="queens.is_safe",
    ),
    Exercise(
        "lighthouse",
        "Light the sea",
        cases=charts,
        result="chart",
        solution="""
            rows = len(chart)
            cols = len(chart[0])
            for r in range(rows):
                for c in range(cols):
                    if chart[r][c] == "L":
                        row = r
                        col = c
            for row_step in [-1, 0, 1]:
                for col_step in [-1, 0, 1]:
                    if row_step != 0 or col_step != 0:
                        r = row + row_step
                        c = col + col_step
                        while 0 <= r < rows and 0 <= c < cols:
                            if chart[r][c] == "#":
                                break
                            chart[r][c] = "+"
                            r += row_step
                            c += col_step
        """,
        hints=[
            "Do two jobs, one after the other. "
            'First visit every square, and keep the place of the `"L"` in `row` and `col`.',
            "Then walk each of the eight directions, starting one step away. "
            "Rows and columns have different limits.",
            'At a rock, `break`: it ends this walk only. Otherwise store `"+"` in the square, and step.',
        ],
        wrong=[
            Wrong(
                None,
                "r = row\n            c = col\n",
                "r = row + row_step\n            c = col + col_step\n",
                why="The beams are right, but the lighthouse itself is painted over.",
            )
        ],
    ),
    Exercise(
        "count-attacked",
        "How far does she reach?",
        cases=[case for n in (3, 4, 5, 8) for case in every(n=[n], row=range(n), col=range(n))],
        result="count",
        solution="""
            count = 0
            for r in range(n):
                for c in range(n):
                    if r == row or c == col or r - c == row - col or r + c == row + col:
                        count += 1
            count -= 1
        """,
        hints=[
            "Visit every square, and test its row, column, difference and sum.",
            "Join the four tests with `or`, so that a square is counted only once.",
            "Her own square passes those tests too. Take it off at the end.",
        ],
        wrong=[
            Wrong("off-by-one", "", "count -= 1", why="It is always one too many. Is her own square counted?")
        ],
        extra=True,
    ),
]
