def toggle(board, row, col)
    if board[row][col] == "Q":
        board[row][col] = " "
    else:
        board[row][col] = "Q"
