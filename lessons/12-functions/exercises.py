from loopboard.checking import PRINTED, Choose, Exercise, FixTheBug, Predict, Wrong, all_boards, every, grid
from loopboard.games.queens.exercises import SafeSquare

TITLE = "12 · From loops to functions"
INTRODUCES = ["def", "return", "reload", "getsource"]

MODULE = '''
def new_board(n):
    """An empty board of n rows and n columns."""
    board = []
    for r in range(n):
        board.append(["*"] * n)
    return board


def count_queens(board):
    """How many queens stand on the board."""
    count = 0
    for line in board:
        for square in line:
            if square == "Q":
                count += 1
    return count


def is_safe(board, row, col):
    """Is this empty square out of every queen's reach?"""
'''
POSITIONS = [
    "*Q** **** **** ****",
    "**** **** **** ****",
    "*Q** ***Q Q*** ****",
    "Q**** **Q** ***** ***** *****",
]

EXERCISES = [
    Predict(
        "argument-order",
        "Which goes where?",
        code="""
            def describe(row, col):
                print("row", row, "column", col)

            row = 1
            col = 3
            describe(col, row)
        """,
        wrong={
            "row 1 column 3": "The names outside don't matter. The first argument is 3, and goes first.",
            "row 3 column 3": "Both arguments are worked out before the call begins. The second is 1.",
        },
        why="Arguments are matched by their order, and not by their names.",
    ),
    Exercise(
        "print-bar",
        "One bar of a chart",
        cases=every(name=["Mon", "Tue"], size=[3, 1, 0, 6]),
        function="print_bar",
        result=PRINTED,
        stub="""
            def print_bar(name, size):
                print(..., end=" ")
                for i in range(...):
                    print("#", end=" ")
                print()
        """,
        solution="""
            def print_bar(name, size):
                print(name, end=" ")
                for i in range(size):
                    print("#", end=" ")
                print()
        """,
        hints=[
            "Inside the function, use the parameters like any other variables.",
            'The check calls it with other arguments too, so don\'t type `"Mon"` or `3`.',
            "One parameter is printed first. The other says how many passes the loop makes.",
        ],
        wrong=[Wrong(None, 'print("name",', "print(name,")],
    ),
    Predict(
        "print-or-return",
        "Print or return?",
        code="""
            def squares(n):
                print(n * n)

            answer = squares(4)
            print(answer)
        """,
        wrong={
            "16\n16": "The function shows 16 on the screen, but hands nothing back.",
            "16": "There are two calls to `print`, and both run.",
            "None": "The `print` inside the function runs too.",
        },
        why="`print` is for people. `return` is for the rest of the program.",
    ),
    Exercise(
        "on-board-function",
        "Return a test",
        cases=[
            case
            for n in (4, 6)
            for case in every(n=[n], row=[*range(n + 2), -1, -2], col=[*range(n + 2), -1, -2])
        ],
        function="is_on_board",
        stub="def is_on_board(n, row, col):\n    ...  # return True or False",
        solution="""
            def is_on_board(n, row, col):
                return 0 <= row < n and 0 <= col < n
        """,
        hints=[
            "It is your test from lesson 01.",
            "The row must be at least 0 and less than `n`, and so must the column.",
            "Put `return` in front of the test, in place of `on_board =`.",
        ],
        wrong=[
            Wrong("no-result", "def is_on_board(n, row, col):\n    print(0 <= row < n and 0 <= col < n)"),
            Wrong("off-by-one", "<= n", "< n"),
        ],
    ),
    Exercise(
        "highest-function",
        "The highest score",
        cases=every(
            scores=[[3, 8, 5], [9, 2], [1, 4, 6], [7], [-4, -1, -7], [2, 9, 1, 5, 0], [0, -3], [-9000, -5000]]
        ),
        function="highest",
        solution="""
            def highest(scores):
                best = scores[0]
                for score in scores:
                    if score > best:
                        best = score
                return best
        """,
        hints=[
            "Begin with `def highest(scores):`, and indent everything else under it.",
            "Start `best` at the first score. Replace it whenever you meet a higher one.",
            "Return `best` after the loop: inside the function, but lined up with the `for`.",
        ],
        wrong=[
            Wrong("no-result", "print(best)", "return best"),
            Wrong(None, "best = 0", "best = scores[0]", why="It gives 0 when every score is below 0."),
        ],
    ),
    FixTheBug(
        "column-free",
        "Too quick to answer",
        cases=[{"board": board, "col": c} for board in all_boards() for c in range(len(board[0]))],
        function="column_is_free",
        solution="""
            def column_is_free(board, col):
                for r in range(len(board)):
                    if board[r][col] == "Q":
                        return False
                return True
        """,
        hints=[
            "Step through the case. How many rows does it look at?",
            "One empty square doesn't prove that the column is free. When can you be sure?",
            "The last line should run after the loop. Look at its indentation.",
        ],
        wrong=[
            Wrong(
                "early-return",
                "        return True",
                "    return True",
                why="Its answer depends on the first row alone.",
            )
        ],
    ),
    Exercise(
        "puzzle-finished",
        "Is the crossword finished?",
        cases=every(
            puzzle=map(
                grid,
                [
                    *["AT S.", "AT SO", ".T SO", "A. SO", "AT .O", ".. ..", "A", "."],
                    *["CAT ORE", "CA. ORE", "CAT OR.", "TO AN PE", "TO AN .E", "TO A. PE"],
                ],
            )
        ),
        function="is_finished",
        solution="""
            def is_finished(puzzle):
                for line in puzzle:
                    for square in line:
                        if square == ".":
                            return False
                return True
        """,
        hints=[
            "Visit every square. What could a single square prove?",
            "One blank proves that it isn't finished, so you can return at once.",
            "`return True` comes after both loops, when every square has been seen.",
        ],
        wrong=[
            Wrong("no-result", "", "    return True"),
            Wrong(
                "early-return",
                "        return True",
                "    return True",
                why="Its answer depends on the first row alone.",
            ),
        ],
    ),
    Predict(
        "changes-board",
        "What does the call change?",
        code="""
            def place(line, placed):
                line[0] = "Q"
                placed = placed + 1

            line = ["*", "*"]
            placed = 0
            place(line, placed)
            print(line[0], placed)
        """,
        wrong={
            "Q 1": "`placed = ...` sets the function's own variable. The one outside is untouched.",
            "* 0": "Both names stand for one list, and `line[0] = ...` changes that list.",
        },
        why="A function can change what is in your list. It can't change which value your variable names.",
    ),
    Exercise(
        "toggle-function",
        "A function that changes the board",
        cases=[
            case
            for board in map(grid, ["*Q* ***", "Q* ** *Q"])
            for case in every(board=[board], row=range(len(board)), col=range(len(board[0])))
        ],
        function="toggle",
        result="board",
        solution="""
            def toggle(board, row, col):
                if board[row][col] == "Q":
                    board[row][col] = "*"
                else:
                    board[row][col] = "Q"
        """,
        hints=[
            "Begin with `def toggle(board, row, col):`, and indent the rest.",
            "Look at `board[row][col]`, and store the other symbol there.",
            "Use `if` and `else`. A second `if` would see the change, and undo it.",
        ],
        wrong=[
            Wrong("swapped-row-col", "[col][row]", "[row][col]"),
            Wrong(
                "wrong-condition",
                'if board[row][col] == "*":',
                "else:",
                why=(
                    "The square always ends up with a queen. Is she never taken off, or taken off and "
                    "put back?"
                ),
            ),
        ],
    ),
    Exercise(
        "water-garden",
        "Water the garden",
        cases=[
            case
            for garden in map(grid, [".#. ...", ".. #. .F ..", ".... ...# ...."])
            for case in every(garden=[garden], row=range(len(garden)), col=range(len(garden[0])))
        ],
        function="water",
        result="garden",
        solution="""
            def grow(garden, row, col):
                if 0 <= row < len(garden) and 0 <= col < len(garden[0]):
                    if garden[row][col] == ".":
                        garden[row][col] = "F"

            def water(garden, row, col):
                for row_step in [-1, 0, 1]:
                    for col_step in [-1, 0, 1]:
                        grow(garden, row + row_step, col + col_step)
        """,
        hints=[
            "The helper deals with one square. It tests the edge first, and then looks for a seed.",
            "`water` calls the helper nine times. Two loops over `[-1, 0, 1]` give the nine pairs of steps.",
            "Hand the helper the garden, `row + row_step` and `col + col_step`. Neither needs a `return`.",
        ],
        wrong=[
            Wrong(
                None,
                "True",
                'garden[row][col] == "."',
                why="The right squares get wet, but stones turn into flowers too.",
            )
        ],
    ),
    SafeSquare(
        "my-rules",
        "The safety test in your module",
        function="is_safe",
        stub=MODULE + "    return True  # replace this line with your test",
        solution=MODULE
        + """\
    for r in range(len(board)):
        for c in range(len(board)):
            if board[r][c] == "Q":
                if r == row or c == col or abs(r - row) == abs(c - col):
                    return False
    return True
""",
        hints=[
            "Paste in your `queen-safe` code, select it, and press Tab to push it inside the function.",
            "`board`, `row` and `col` are the parameters. If you use `n`, set it inside the function.",
            (
                "End with `return safe`. Or drop the flag: `return False` at a queen, and `return True` at "
                "the end."
            ),
        ],
        wrong=[
            Wrong("missed-diagonal", "r - row == c - col", "abs(r - row) == abs(c - col)"),
            Wrong("no-result", "", "    return True"),
        ],
        plays="queens.is_safe",
    ),
    Choose(
        "read-ours",
        "Read someone else's code",
        question="Why does `attackers` test `(r, c) != (row, col)`?",
        right="So that a queen doesn't attack herself",
        wrong={
            "To stay on the board": "`is_on_board` does that, at the top of the function.",
            "To skip the empty squares": "`find_queens` gives only squares that hold a queen.",
        },
        why="That lets `is_won` ask whether each standing queen is safe.",
    ),
    Exercise(
        "safe-squares",
        "Build on a module",
        cases=every(board=map(grid, POSITIONS)),
        function="safe_squares",
        stub="from loopboard.rules import queens\n\ndef safe_squares(board):\n    ...",
        any_order=True,
        solution="""
            from loopboard.rules import queens

            def safe_squares(board):
                found = []
                for r in range(len(board)):
                    for c in range(len(board)):
                        if board[r][c] == "*" and queens.is_safe(board, r, c):
                            found.append([r, c])
                return found
        """,
        hints=[
            "Start with an empty list. Visit every square, and append the good ones.",
            "A good square is empty, and `queens.is_safe(board, r, c)` is `True` for it.",
            "Append `[r, c]`, and return the list after both loops.",
        ],
        wrong=[
            Wrong("wrong-condition", "", 'board[r][c] == "*" and ', why="A queen's own square isn't empty.")
        ],
        extra=True,
    ),
]
