lonely = 0
for r in range(4):
    for c in range(4):
        friends = 0
        if r > 0 and board[r-1][c]:
            friends += 1
        if r < 3 and board[r+1][c]:
            friends += 1
        if c > 0 and board[r][c-1]:
            friends += 1
        if c < 3 and board[r][c+1]:
            friends += 1
        if friends == 0:
            lonely += 1
