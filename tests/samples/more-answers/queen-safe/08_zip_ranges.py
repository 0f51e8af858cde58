n = len(board)
up, down = range(row, -1, -1), range(row, n)
left, right = range(col, -1, -1), range(col, n)
safe = not ("Q" in board[row] or "Q" in list(zip(*board))[col])
for rs in (up, down):
    for cs in (left, right):
        for i, j in zip(rs, cs):
            safe = safe and board[i][j] != "Q"
