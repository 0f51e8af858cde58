count = 0
for r in range(len(board[0])):
    if board[r][col] == "q":
        count = count + 1
