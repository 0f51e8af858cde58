def toggle(board, row, col):
    new = "Q"
    if board[row][col] == "Q":
        new = "*"
    board[row, col] = new
