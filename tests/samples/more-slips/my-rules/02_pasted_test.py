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
    safe = True
    for i in range(n):
        if board[row][i] == "Q" or board[i][col] == "Q":
            safe = False
    for dr, dc in [(-1, -1), (-1, 1), (1, -1), (1, 1)]:
        r = row + dr
        c = col + dc
        while 0 <= r < n and 0 <= c < n:
            if board[r][c] == "Q":
                safe = False
            r += dr
            c += dc
