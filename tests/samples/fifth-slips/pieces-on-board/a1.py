pieces = 0
for r in range(4):
    for c in range(4):
        if board[r][c] == True:
        pieces = pieces + 1
