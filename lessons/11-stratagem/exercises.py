import itertools
import random

from loopboard.checking import Choose, ClickCells, Exercise, Predict, Wrong
from loopboard.rules import stratagem

TITLE = "11 · Stratagem"
INTRODUCES = ["import", "randint", "seed", "unpacking"]

CELLS = list(itertools.product(range(4), range(4)))


def boards():
    dice = random.Random(0)
    pairs = [
        {a, b} for a, b in itertools.combinations(CELLS, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) in (1, 3)
    ]
    scattered = [dice.sample(CELLS, dice.randint(3, 13)) for _ in range(30)]
    for pieces in [*pairs, *(set(CELLS) - {cell} for cell in CELLS), *scattered]:
        yield {"board": [[(r, c) in pieces for c in range(4)] for r in range(4)]}


def jumps():
    for board in map(stratagem.new_board, CELLS):
        for (a, b), (c, d) in stratagem.legal_moves(board):
            yield {"board": board, "from_row": a, "from_col": b, "over_row": c, "over_col": d}


class RandomStart(Exercise):
    """Any one empty cell is right, so long as each of them turns up."""

    def expected(self, case):
        return stratagem.new_board((1, 2))

    def accepts(self, value, expected):
        return any(Exercise.accepts(self, value, stratagem.new_board(cell)) for cell in CELLS)

    def headline(self, run):
        return "`board` should be 4 separate rows of 4 cells, with `False` in exactly one of them."

    def complaint(self, runs):
        missed = [(r, c) for r, c in CELLS if all(run.value[r][c] for run in runs)]
        if len(missed) == len(CELLS) - 1:
            return "The empty cell is the same every time. Choose it with `random`, and set no seed."
        return (
            missed and f"In {len(runs)} games {missed[0]} was never the empty cell. Any of the 16 should be."
        )


EXERCISES = [
    Choose(
        "randint-ends",
        "A random row",
        question="Which picks a row of a 4 × 4 board, with every row possible?",
        right="random.randint(0, 3)",
        wrong={
            "random.randint(0, 4)": "That can give 4, and there is no row 4.",
            "random.randint(1, 4)": "That never gives row 0, and can give 4.",
            "random.randint(1, 3)": "That never crashes, but row 0 never turns up.",
        },
    ),
    RandomStart(
        "random-start",
        "A random start",
        cases=[{}] * 300,
        result="board",
        solution="""
            import random

            board = []
            for r in range(4):
                board.append([True] * 4)
            board[random.randint(0, 3)][random.randint(0, 3)] = False
        """,
        hints=[
            "Build a full board first, with a new list for each row.",
            "Pick a random row and a random column, and set that one cell to `False`.",
            "`random.randint(0, 3)` gives one number. Call it twice: once for the row, once for the column.",
        ],
        wrong=[
            Wrong("index-error", "randint(0, 4)", "randint(0, 3)"),
            Wrong(None, "randint(1, 3)", "randint(0, 3)"),
            Wrong("aliased-rows", "board = [[True] * 4] * 4\nboard[0][1] = False"),
        ],
    ),
    Predict(
        "pieces-left",
        "An unfinished jump",
        code="""
            line = [True, True, False, False]
            line[2] = line[0]
            line[0] = False
            print(line)
        """,
        wrong={
            "[False, False, True, False]": "That is a proper jump. But which line removes the jumped piece?",
            "[False, True, False, False]": (
                "`line[2]` got the value `True`. Changing `line[0]` later can't affect it."
            ),
        },
        why="The jumped piece is still there. A jump needs three assignments.",
    ),
    Exercise(
        "make-jump",
        "Make the jump",
        cases=jumps,
        result="board",
        solution="""
            board[from_row][from_col] = False
            board[over_row][over_col] = False
            board[2 * over_row - from_row][2 * over_col - from_col] = True
        """,
        hints=[
            "Work out the landing cell as you did in lesson 10.",
            "It is the same step again: `to_row = over_row + (over_row - from_row)`, and so for the column.",
            "Set the start and the jumped cell to `False`, and the landing cell to `True`.",
        ],
        wrong=[
            Wrong(
                "not-removed",
                "",
                "board[over_row][over_col] = False",
                why="The jumped piece must be removed.",
            ),
            Wrong(
                "not-removed", "", "board[from_row][from_col] = False", why="The piece must leave its start."
            ),
        ],
    ),
    ClickCells(
        "first-moves",
        "How far does the test get?",
        given={"line": [True, True, False, True, True], "c": 3},
        code="""
            for step in [-1, 1]:
                to = c + 2 * step
                if 0 <= to <= 4 and line[c + step] and not line[to]:
                    print("valid")
        """,
        hints=["An `and` stops at its first `False`. On each pass, how far along the test does it get?"],
        why=(
            "Going left it stops at the empty neighbour. Going right it stops at the edge, and looks at "
            "nothing."
        ),
    ),
    Exercise(
        "list-moves",
        "List the valid moves",
        cases=boards,
        result="moves",
        any_order=True,
        solution="""
            moves = []
            for r in range(4):
                for c in range(4):
                    for row_step, col_step in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
                        to_row = r + 2 * row_step
                        to_col = c + 2 * col_step
                        if 0 <= to_row <= 3 and 0 <= to_col <= 3:
                            if board[r][c] and board[r + row_step][c + col_step]:
                                if not board[to_row][to_col]:
                                    moves.append([r, c, r + row_step, c + col_step])
        """,
        hints=[
            "You need three loops: rows, columns, directions.",
            "The landing cell is two steps away. If it is on the board, so is the jumped cell.",
            "After the edge test, look for a piece, a piece and a gap. Then append the four numbers.",
        ],
        wrong=[
            Wrong(
                "negative-index",
                "to_row <= 3 and to_col <= 3",
                "0 <= to_row <= 3 and 0 <= to_col <= 3",
                why="It lets a piece jump off the top or the left, where the index wraps round.",
            ),
            Wrong(
                "landing-taken", "True", "not board[to_row][to_col]", why="The landing cell must be empty."
            ),
            Wrong(
                "wrong-formula",
                "c, to_row, to_col]",
                "c, r + row_step, c + col_step]",
                why="A move names the jumped cell, not the landing cell.",
            ),
        ],
        plays="stratagem.moves",
    ),
    Exercise(
        "lonely-pieces",
        "Lonely pieces",
        cases=boards,
        result="lonely",
        solution="""
            lonely = 0
            for r in range(4):
                for c in range(4):
                    alone = board[r][c]
                    for near_row, near_col in [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]:
                        if 0 <= near_row <= 3 and 0 <= near_col <= 3 and board[near_row][near_col]:
                            alone = False
                    if alone:
                        lonely += 1
        """,
        hints=["Keep a fresh flag for each piece. Any neighbour on the board lowers it."],
        wrong=[
            Wrong("negative-index", "near", "0 <= near", why="Index -1 finds a neighbour on the far side.")
        ],
        extra=True,
    ),
]
