safe = True
for c in range(len(board)):
    if board[row][c] == "Q":
        safe = False
        break
for r in range(len(board)):
    if board[r][col] == "Q":
        safe = False
    break
