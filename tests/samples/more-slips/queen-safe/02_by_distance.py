n = len(board)
safe = True

if "Q" in board[row]:
    safe = False

for line in board:
    if line[col] == "Q":
        safe = False

for k in range(1, n):
    if row - k >= 0 and col - k >= 0:
        if board[row-k][col-k] == "Q":
            safe = False
    if col + k < n:
        if board[row-k][col+k] == "Q":
            safe = False
    if row + k < n and col - k >= 0:
        if board[row+k][col-k] == "Q":
            safe = False
    if row + k < n and col + k <= n:
        if board[row+k][col+k] == "Q":
            safe = False
