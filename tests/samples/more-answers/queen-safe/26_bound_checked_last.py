safe = all(s == "*" for s in board[row])
for i in range(len(board)):
    for j in [col, col + (i - row), col - (i - row)]:
        if board[i][j] == "Q" and 0 <= j < len(board):
            safe = False
