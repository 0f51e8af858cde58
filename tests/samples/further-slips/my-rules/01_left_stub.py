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
    n = len(board)
    safe = True
    for r in range(n):
        for c in range(n):
            if board[r][c] == "Q":
                if r == row or c == col:
                    safe = False
                if abs(r - row) == abs(c - col):
                    safe = False
    return True  # replace this line with your test
