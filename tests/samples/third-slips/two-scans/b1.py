row_ok = True
for c in range(len(board)):
    if board[row][c] == "Q":
        row_ok = False
col_ok = True
for r in range(len(board)):
    if board[r][col] == "Q":
        col_ok = False
safe = row_ok or col_ok
