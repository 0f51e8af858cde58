totals = []
num = 0
for c in range(len(board[0])):   # columns on the outside
    for r in range(len(board)):
        if board[r][c] == "Q":
            num += 1
        totals.append(num)
