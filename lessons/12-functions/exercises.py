from loopboard.checking import Choose, Exercise, FixTheBug, Predict, Wrong, all_boards, every, grid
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
        "Your first function",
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
        hints=["It is your test from lesson 01.", "Put `return` in front of it, in place of `on_board =`."],
        wrong=[
            Wrong("no-result", "def is_on_board(n, row, col):\n    print(0 <= row < n and 0 <= col < n)"),
            Wrong("off-by-one", "<= n", "< n"),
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
        hints=["How many rows does it look at? Which loop does the last line belong to?"],
        wrong=[
            Wrong(
                "early-return",
                "        return True",
                "    return True",
                why="Its answer depends on the first row alone.",
            )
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
        hints=["Begin with `def toggle(board, row, col):`, and indent the rest.", "Use `if` and `else`."],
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
        hints=["Start with an empty list. Visit every square, and append the good ones."],
        wrong=[
            Wrong("wrong-condition", "", 'board[r][c] == "*" and ', why="A queen's own square isn't empty.")
        ],
        extra=True,
    ),
]
