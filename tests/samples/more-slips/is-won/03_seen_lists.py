won = True
used_rows = []
used_cols = []
diag1 = []
diag2 = []
for r in range(len(board)):
    for c in range(len(board)):
        if board[r][c] == "Q":
            if r in used_rows or c in used_cols:
                won = False
            if r - c in diag1 or r + c in diag2:
                won = False
            used_rows.append(r)
            used_cols.append(c)
            diag1.append(r - c)
            diag2.append(r - c)
print(won)
