"""A table with its totals. The last column and the last row are kept for those."""

title = "Spreadsheet"
instructions = "Click a number to add 1. Make all the row totals equal, and all the column totals too."


def row_totals(table):
    return [sum(line) for line in table]


def column_totals(table):
    return [sum(column) for column in zip(*table, strict=True)]


def largest(table):
    squares = [(r, c) for r, line in enumerate(table) for c in range(len(line))]
    return max(squares, key=lambda square: table[square[0]][square[1]])


def transposed(table):
    return [list(column) for column in zip(*table, strict=True)]


def with_totals(table):
    return [[*line, "total"] for line in table] + [["total"] * len(table[0]) + [""]]


def numbers_of(board):
    return [line[:-1] for line in board[:-1]]


def new_board():
    return with_totals([[1, 5, 2, 3], [7, 0, 4, 1], [0, 3, 2, 5]])


def click(board, row, col):
    if isinstance(board[row][col], str):
        return f"({row}, {col}) is outside the table. Click one of the table's own numbers."
    board[row][col] = (board[row][col] + 1) % 10
    return f"({row}, {col}) is now {board[row][col]}."


def label(board, row, col):
    if board[row][col] != "total":
        return board[row][col]
    table = numbers_of(board)
    return row_totals(table)[row] if row < len(table) else column_totals(table)[col]


def shade(board, row, col):
    if isinstance(board[row][col], str):
        return "blue"
    return tuple(largest(numbers_of(board))) == (row, col)


def spoken(board, row, col):
    if board[row][col] == "total":
        return f"{'row' if row < len(board) - 1 else 'column'} total {label(board, row, col)}"
    if board[row][col] == "":
        return "empty"
    return f"{board[row][col]}{', the largest' if shade(board, row, col) else ''}"


def is_won(board):
    """By its own sums, so that wrong totals can't win."""
    table = numbers_of(board)
    return len(set(map(sum, table))) == len(set(map(sum, zip(*table, strict=True)))) == 1


def transpose(board):
    board[:] = with_totals(transposed(numbers_of(board)))


actions = {"Transpose": transpose}
