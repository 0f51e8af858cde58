safe = True
for i in range(len(board)):
    for j in range(len(board)):
        if board[i][j] = "Q":
            if i == row or j == col or abs(i - row) == abs(j - col):
                safe = False
