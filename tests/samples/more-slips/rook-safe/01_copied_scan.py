n = len(board)
safe = True
# check row
for c in range(n):
    if board[row][c] == "Q":
        safe = False
# check column
for r in range(n):
    if board[r][c] == "Q":
        safe = False
