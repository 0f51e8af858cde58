"""A picture to paint on, with a button for each filter."""

title = "Paint"
instructions = "Click a pixel to darken it, or press a filter."

LEVELS = {".": 220, "o": 255, "|": 0, "s": 100, "#": 40, "~": 160}
BOAT = ["...|...oo", "...|s..oo", "...|ss...", "...|sss..", "...|.....", ".#######.", "~~#####~~"]
STEP = 85


def inverted(picture):
    return [[255 - level for level in line] for line in picture]


def mirrored(picture):
    return [line[::-1] for line in picture]


def turned(picture):
    return [list(column) for column in zip(*picture[::-1], strict=True)]


def blurred(picture):
    def average(r, c):
        block = [level for line in picture[max(r - 1, 0) : r + 2] for level in line[max(c - 1, 0) : c + 2]]
        return sum(block) // len(block)

    return [[average(r, c) for c in range(len(line))] for r, line in enumerate(picture)]


def new_board():
    return [[LEVELS[letter] for letter in line] for line in BOAT]


def click(board, row, col):
    board[row][col] = max(board[row][col] - STEP, 0) if board[row][col] > 0 else 255
    return f"({row}, {col}) is now {board[row][col]:g}."


def label(board, row, col):
    return round(board[row][col], 1)


def shade(board, row, col):
    """A wrong filter can leave a number that is no grey level."""
    level = board[row][col]
    return "#" + f"{int(level):02x}" * 3 if 0 <= level <= 255 else "red"


def spoken(board, row, col):
    return f"level {label(board, row, col)}"


def invert(board):
    board[:] = inverted(board)


def mirror(board):
    board[:] = mirrored(board)


def turn(board):
    board[:] = turned(board)


def blur(board):
    board[:] = blurred(board)


actions = {"Invert": invert, "Mirror": mirror, "Turn": turn, "Blur": blur}
