n = len(board)
safe = True
for i in range(n):
    for j in range(n):
        if board[i][j] == "Q":
            # diagonal means same distance across and down
            if i - row == j - col:
                safe = False
