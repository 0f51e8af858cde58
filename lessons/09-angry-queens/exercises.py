import itertools

from loopboard.checking import Case, Choose, Exercise, FillTable, FixTheBug, Predict, Wrong, grid
from loopboard.rules import queens

TITLE = "09 · Angry Queens"
INTRODUCES = []


def turns():
    for picture in ("**** **** **** ****", "*Q** **** **** ****", "*Q** ***Q Q*** ****"):
        board = grid(picture)
        for row, col in itertools.product(range(4), range(4)):
            # On a queen's own square, some safety tests find her and some don't.
            for safe in [False, True] if board[row][col] == "Q" else [queens.is_safe(board, row, col)]:
                yield {"board": board, "row": row, "col": col, "placed": picture.count("Q"), "safe": safe}


def endings():
    for n in (4, 5):
        for cols in [*itertools.permutations(range(n)), (1, 3, 0), (1, 3, 1, 3), (0, 2, 4, 1, 1)[:n]]:
            yield {"board": [["Q" if cols[r : r + 1] == (c,) else "*" for c in range(n)] for r in range(n)]}
    for picture in (
        "QQQQ **** **** ****",
        "**** **** **** QQQQ",
        "Q*** " * 4,
        "***Q " * 4,
        "*QQ* **** **** *QQ*",
    ):
        yield {"board": grid(picture)}
    yield {"board": grid("Q***Q **Q** ***** **Q** Q****")}
    yield {"board": grid("Q*Q* **** **** Q*Q*")}
    yield {"board": grid("Q**Q* ***** ***** **Q** ****Q")}


EXERCISES = [
    Choose(
        "allowed-state",
        "Which is one too many?",
        question="Which of these would be a fourth variable that remembers the game?",
        right="used_columns, a list kept from turn to turn",
        wrong={
            "safe, a flag set afresh on each turn": (
                "It is forgotten after the turn, so it isn't the game's state."
            ),
            "placed, the number of queens standing": "That is the counter. It is one of the three allowed.",
            "answer, the reply to Play again?": "It says nothing about where the queens stand.",
        },
        why="It is a second record of where the queens stand. Ask the board instead.",
    ),
    FillTable(
        "turns-table",
        "Follow the counter",
        typed=["+", "+", "-", "+", "+", "+"],
        code="""
            placed = 0
            while placed < 3:
                if input() == "+":
                    placed += 1
                else:
                    placed -= 1
        """,
        columns=["placed"],
        why="Three queens took five turns, so `for turn in range(3)` would not have done.",
    ),
    Predict(
        "remove-first",
        "Tests in the wrong order",
        given={"board": grid("*Q** **** **** ****"), "row": 0, "col": 1},
        code="""
            if "Q" in board[row]:
                print("Not safe")
            elif board[row][col] == "Q":
                print("Removed")
            else:
                print("Placed")
        """,
        wrong={
            "Removed": "That is what should happen. But is there a queen in row 0?",
            "Placed": "The first test is `True`, so the `else` is never reached.",
        },
        why="The scan finds the very queen that you want to remove. So ask about removing first.",
    ),
    Exercise(
        "take-turn",
        "One turn",
        cases=turns,
        result=("board", "placed"),
        solution="""
            if board[row][col] == "Q":
                board[row][col] = "*"
                placed -= 1
            elif safe:
                board[row][col] = "Q"
                placed += 1
            else:
                print("That square is not safe.")
        """,
        hints=[
            "There are three outcomes, so use `if`, `elif` and `else`.",
            "Test for a queen on the square first. Only then look at `safe`.",
            "Two of the branches change the board, and each of those changes `placed`.",
        ],
        wrong=[
            Wrong(
                "wrong-order",
                "if safe",
                "elif safe",
                why="When `safe` is `True`, a queen who should come off is still there afterwards.",
            ),
            Wrong("counter-drift", "pass", "placed -= 1", why="Removing a queen must take 1 from `placed`."),
            Wrong(
                "wrong-condition",
                "elif True",
                "elif safe",
                why="It places a queen even when `safe` is `False`.",
            ),
            Wrong(
                "wrong-order",
                '== "Q" and safe:',
                '== "Q":',
                why="She isn't removed when `safe` is `False`.",
            ),
        ],
    ),
    FixTheBug(
        "fresh-game",
        "A fresh start for each game",
        cases=[
            Case({"n": n}, (["move"] * n + ["y"]) * again + ["move"] * n + ["n"])
            for n in (2, 3)
            for again in range(3)
        ],
        result="turns",
        solution="""
            turns = 0
            answer = "y"
            while answer == "y":
                placed = 0
                while placed < n:
                    input("Move: ")
                    placed += 1
                    turns += 1
                answer = input("Again? ")
        """,
        hints=[
            "What is `placed` when the second game begins?",
            "`placed` belongs to one game. `turns` belongs to all of them.",
            "Move `placed = 0` inside the outer loop, above the inner one.",
        ],
        wrong=[
            Wrong(
                "not-reset",
                'placed = 0\nwhile answer == "y":',
                'while answer == "y":\n    placed = 0',
                why=(
                    "Only one game's moves are counted. `placed` must start again for each game, and "
                    "`turns` must not."
                ),
            )
        ],
    ),
    Exercise(
        "is-won",
        "Has it been won?",
        cases=endings,
        result="won",
        solution="""
            standing = []
            for r in range(len(board)):
                for c in range(len(board)):
                    if board[r][c] == "Q":
                        standing.append([r, c])
            won = len(standing) == len(board)
            for a in standing:
                for b in standing:
                    down = a[0] - b[0]
                    across = a[1] - b[1]
                    if a != b and (down == 0 or across == 0 or down == across or down == -across):
                        won = False
        """,
        hints=[
            "This isn't the assignment, so you may make a list of where the queens stand.",
            "Compare each queen with every other, but not with herself.",
        ],
        wrong=[
            Wrong(
                "not-counted", "won = True", "won = len(standing) == len(board)", why="It needs all N queens."
            )
        ],
        extra=True,
    ),
]
