QUEEN = 1
total = 0
for k in range(len(board)):
    for m in range(len(board)):
        if k == row or m == col or k + m == row + col or k - m == row - col:
            total += board[k][m] == QUEEN
safe = total == 0
