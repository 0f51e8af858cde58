if board[row][col] == "*":
    if safe == True:
        board[row][col] = "Q"
    placed = placed + 1
else:
    board[row][col] = "*"
    placed = placed - 1
