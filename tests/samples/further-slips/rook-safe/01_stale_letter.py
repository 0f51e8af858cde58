safe = True
for c in range(len(board)):
    if board[row][c] == "Q":
        safe = False
for r in range(len(board)):
    if board[r][c] == "Q":
        safe = False
