def toggle(board, col, row):
    if board[row][col] == "*":
        board[row][col] = "Q"
    else:
        board[row][col] = "*"
