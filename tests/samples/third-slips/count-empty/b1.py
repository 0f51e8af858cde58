empty = 0
for r in range(len(board)):
    for c in range(len(board)):
        if board[r][c] == "*":
            empty += 1
