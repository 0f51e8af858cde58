size = len(board)
rooks = 0
for col in range(size):
    if board[row][col] == "Q":
        rooks += 1
for r in range(size):
    if board[r][col] == "Q":
        rooks += 1
safe = rooks == 0
