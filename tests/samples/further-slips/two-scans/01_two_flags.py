row_safe = True
for c in range(len(board)):
    if board[row][c] == "Q":
        row_safe = False
col_safe = True
for r in range(len(board)):
    if board[r][col] == "Q":
        col_safe = False
safe = row_safe or col_safe
