totals = []
cuenta = 0
for c in range(len(board[0])):
    for f in range(len(board)):
        if board[f][c] == "Q":
            cuenta += 1
        totals.append(cuenta)
