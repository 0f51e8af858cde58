height = len(board[0])
count = 0
for r in range(height):
    if board[r][col] == "Q":
        count += 1
