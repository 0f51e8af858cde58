import random

from loopboard.checking import Choose, Exercise, FixTheBug, Predict, Wrong, all_boards, grid

TITLE = "17 · Your own game"
INTRODUCES = ["Dict", "str"]


def lights(picture):
    return [[square == "#" for square in line] for line in picture.split()]


def clicks(boards, margin=0):
    return [
        {"board": board, "row": r, "col": c}
        for board in boards
        for r in [*range(len(board) + margin), *range(-margin, 0)]
        for c in [*range(len(board[0]) + margin), *range(-margin, 0)]
    ]


def games_of_noughts():
    dice = random.Random(17)
    for rows, cols in [(2, 2), (2, 3), (3, 2), (3, 3), (3, 3), (4, 4)]:
        board = [["."] * cols for _ in range(rows)]
        squares = [(r, c) for r in range(rows) for c in range(cols)]
        for turn, (r, c) in enumerate(dice.sample(squares, len(squares))):
            yield {"board": [line.copy() for line in board]}
            board[r][c] = "XO"[turn % 2]


def sliding_puzzles():
    for tiles in ["AB CD", "ABC DEF", "AB CD EF", "ABC DEF GHI", "ABCD"]:
        for gap in tiles.replace(" ", ""):
            yield [["" if tile == gap else tile for tile in line] for line in grid(tiles)]


LIGHTS = [lights(picture) for picture in ["#.. .#.", ".# ## #.", "#", "... ... ...", "#.## .##. #..# ##.."]]

MODULE = """
def new_board():
    return [
        [True, True, False, False, False],
        [True, False, True, False, False],
        [False, True, True, True, True],
        [False, False, True, True, True],
    ]

def label(board, row, col):
    return ""

def shade(board, row, col):
    return board[row][col]

"""

EXERCISES = [
    Choose(
        "which-changes",
        "Which one changes the game?",
        question="Inside `click(board, row, col)`, which line puts an X on the game's own board?",
        right='board[row][col] = "X"',
        wrong={
            'board = "X"': "That moves the name `board` to some text, and leaves the game's list alone.",
            'board[row][col] == "X"': "Two equals signs ask a question. Nothing is stored.",
            'return "X"': "Text that `click` returns is shown as a message. The board stays as it was.",
        },
        why="It stores into a square of the list that the game passed in.",
    ),
    FixTheBug(
        "clear-board",
        "Wipe the board",
        function="clear",
        cases=[{"board": grid(board)} for board in ["X. .O", "XOX OXO", "XO OX XX", "X", "..O. X... .OXX"]],
        result="board",
        solution="""
            def clear(board):
                for line in board:
                    for c in range(len(line)):
                        line[c] = "."
        """,
        hints=[
            "`square` is only a variable. What does storing something in it do to the list?",
            "To change an item of a list, you need its index.",
            "Make the inner loop go over `range(len(line))`, and store into `line` at that index.",
        ],
        wrong=[
            Wrong(
                None,
                """
                def clear(board):
                    for line in board:
                        for square in line:
                            square = "."
                """,
            )
        ],
    ),
    Exercise(
        "flip-light",
        "Flip one light",
        function="flip",
        cases=clicks(LIGHTS, margin=2),
        result="board",
        stub="""
            def flip(board, row, col):
                if 0 <= row < len(board) and ...:
                    board[row][col] = ...
        """,
        solution="""
            def flip(board, row, col):
                if 0 <= row < len(board) and 0 <= col < len(board[0]):
                    board[row][col] = not board[row][col]
        """,
        hints=[
            "The first gap tests the column, as the code before it tests the row.",
            "The number of columns is `len(board[0])`.",
            "The new value is the opposite of the old one. `not` gives the opposite.",
        ],
    ),
    Exercise(
        "all-dark",
        "Are they all off?",
        function="is_won",
        cases=[{"board": [[square == "Q" for square in line] for line in board]} for board in all_boards()],
        stub="""
            def is_won(board):
                ...  # look for a light that is on
        """,
        solution="""
            def is_won(board):
                for line in board:
                    for light in line:
                        if light:
                            return False
                return True
        """,
        hints=[
            "Visit every square. What does one light that is on prove?",
            "Return `False` as soon as you meet one.",
            "`return True` comes after both loops, lined up with the outer `for`.",
        ],
    ),
    Predict(
        "click-twice",
        "The same click twice",
        code="""
            line = [True, False, False]
            for turn in range(2):
                for c in [0, 1]:
                    line[c] = not line[c]
            print(line)
        """,
        wrong={
            "[False, True, False]": "That is after one turn. The second flips the same two lights again.",
            "[False, False, False]": "`not` flips a light both ways: off to on, as well as on to off.",
            "[True, True, False]": "Index 1 is flipped twice, just as index 0 is.",
        },
        why="A click undoes itself. So any board that you make by clicking on a dark one can be won.",
    ),
    Exercise(
        "lights-out",
        "The click in your module",
        function="click",
        cases=clicks(LIGHTS),
        result="board",
        stub=MODULE
        + """\
# Paste your flip and your is_won here.

def click(board, row, col):
    ...  # flip this light, and the four beside it
""",
        solution=MODULE
        + """\
def flip(board, row, col):
    if 0 <= row < len(board) and 0 <= col < len(board[0]):
        board[row][col] = not board[row][col]

def is_won(board):
    for line in board:
        if True in line:
            return False
    return True

def click(board, row, col):
    flip(board, row, col)
    flip(board, row - 1, col)
    flip(board, row + 1, col)
    flip(board, row, col - 1)
    flip(board, row, col + 1)
""",
        hints=[
            "The file can't see your other cells, so paste `flip` into it, without its `%%check` line.",
            "The first call is `flip(board, row, col)`. The light above is in row `row - 1`.",
            "Each of the other four calls changes one of the two numbers by 1. `flip` looks after the edges.",
        ],
    ),
    Exercise(
        "whose-turn",
        "Whose turn is it?",
        function="whose_turn",
        cases=games_of_noughts,
        solution="""
            def whose_turn(board):
                crosses = 0
                noughts = 0
                for line in board:
                    for square in line:
                        if square == "X":
                            crosses += 1
                        elif square == "O":
                            noughts += 1
                if crosses == noughts:
                    return "X"
                return "O"
        """,
        hints=[
            "Begin with `def whose_turn(board):`, and keep two counts.",
            'Visit every square. Add to one count for an `"X"`, and to the other for an `"O"`.',
            "Compare the counts after both loops, and return the answer.",
        ],
    ),
    Exercise(
        "slide-tile",
        "Slide a tile",
        function="click",
        cases=lambda: clicks(sliding_puzzles()),
        result="board",
        solution="""
            def click(board, row, col):
                for step in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
                    r = row + step[0]
                    c = col + step[1]
                    if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == "":
                        board[r][c] = board[row][col]
                        board[row][col] = ""
        """,
        hints=[
            "Look at each of the four squares beside the tile. Test the edge first.",
            "If one is the gap, copy the tile into it.",
            "Then put the gap where the tile was.",
        ],
        extra=True,
    ),
]
