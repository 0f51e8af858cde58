def toggle(board, row, col):
    """Put a queen on or take her off"""
    spot = board[row][col]
    if spot == "*":
        board[col][row] = "Q"
    else:
        spot = "*"
