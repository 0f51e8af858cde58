pieces = 0
for r in range(4):
    for c in range(4):
        if board[r][c] == "Q":
            pieces+=1
