checks = []
for i in range(len(board)):
    for j in range(len(board)):
        if board[i][j] == "Q":
            checks.append(i == row)
            checks.append(j == col)
            checks.append(abs(i - row) == abs(j - col))
safe = any(checks)
