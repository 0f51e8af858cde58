totals = []
for c in range(len(board[0])):
    num = 0
    for r in range(len(board)):
        if board[r][c] == "Q":
            num += 1
        totals.append(num)
