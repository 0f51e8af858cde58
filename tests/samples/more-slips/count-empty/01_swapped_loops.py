empty = 0
for c in range(len(board)):
    for r in range(len(board[c])):
        if board[r][c] == "*":
            empty += 1
