rows = []
cols = []
diag1 = []
diag2 = []
clash = False
for r in range(len(board)):
    for c in range(len(board)):
        if board[r][c] == "Q":
            if r in rows or c in cols or r - c in diag1 or r + c in diag1:
                clash = True
            rows.append(r)
            cols.append(c)
            diag1.append(r - c)
            diag2.append(r + c)
won = not clash and len(rows) == len(board) - 1
