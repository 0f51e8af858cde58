n = len(board)
safe = True
for i in range(n):
    for j in range(n):
        if board[i][j] == "Q":
            # same distance both ways = diagonal
            if i - row == j - col:
                safe = False
