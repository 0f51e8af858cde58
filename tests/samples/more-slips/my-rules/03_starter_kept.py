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
    return True  # replace this line with your test
    size = len(board)
    for y in range(size):
        for x in range(size):
            in_line = y == row or x == col
            in_diag = y + x == row + col or y - x == row - col
            if board[y][x] == "Q" and (in_line or in_diag):
                return False
    return True
