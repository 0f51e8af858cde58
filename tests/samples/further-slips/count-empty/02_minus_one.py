empty = 0
for r in range(len(board)):
    for c in range(len(board[r]) - 1):
        if board[c][r] == "*":
            empty += 1
