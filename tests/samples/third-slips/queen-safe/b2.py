n = len(board)
danger = 0
for k in range(n):
    if board[row][k] == "Q" or board[k][col] == "Q":
        danger += 1
for d in range(1, n):
    # up left
    if row-d >= 0 and col-d >= 0 and board[row-d][col-d] == "Q":
        danger += 1
    # up right
    if row-d >= 0 and col+d < n and board[row-d][col+d] == "Q":
        danger += 1
    # down left
    if row+d < n and col-d >= 0 and board[row+d][col+d] == "Q":
        danger += 1
    # down right
    if row+d < n and col+d < n and board[row+d][col+d] == "Q":
        danger += 1
if danger > 0:
    safe = False
else:
    safe = True
