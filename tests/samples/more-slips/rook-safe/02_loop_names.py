safe = True
for col in range(len(board)):
    if board[row][col] == "Q":
        safe = False
for line in board:
    if line[col] == "Q":
        safe = False
