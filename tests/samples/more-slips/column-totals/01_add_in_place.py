totals = []
for r in range(len(board)):
    for c in range(len(board[r])):
        if board[r][c] == "Q":
            totals[c] += 1
