"""Conway's Game of Life, on a board with edges."""

title = "Life"
instructions = "Press Step for the next generation. Click a square to change it."

ALIVE, DEAD = "#", "."
ROWS, COLS = 10, 12
GLIDER = [(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)]


def next_generation(board):
    def fate(r, c):
        in_block = sum(line[max(c - 1, 0) : c + 2].count(ALIVE) for line in board[max(r - 1, 0) : r + 2])
        return {3: ALIVE, 4: board[r][c]}.get(in_block, DEAD)  # the block includes the square itself

    return [[fate(r, c) for c in range(len(line))] for r, line in enumerate(board)]


def new_board():
    return [[ALIVE if (r, c) in GLIDER else DEAD for c in range(COLS)] for r in range(ROWS)]


def click(board, row, col):
    board[row][col] = DEAD if board[row][col] == ALIVE else ALIVE
    return f"({row}, {col}) is now {spoken(board, row, col)}."


def label(board, row, col):
    """Only what a wrong answer has left there."""
    return "" if board[row][col] in (ALIVE, DEAD) else board[row][col]


def shade(board, row, col):
    return "#43a047" if board[row][col] == ALIVE else None


def spoken(board, row, col):
    return {ALIVE: "alive", DEAD: "dead"}.get(board[row][col])


def step(board):
    board[:] = next_generation(board)
    return f"Alive now: {sum(line.count(ALIVE) for line in board)}."


def clear(board):
    board[:] = [[DEAD] * COLS for _ in range(ROWS)]


actions = {"Step": step, "Clear": clear}
