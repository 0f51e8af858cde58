def toggle(board, row, col):
    """Puts a queen on the square or takes her off again."""
    square_is_empty = board[row][col] == "*"
    if square_is_empty:
        # put a queen down
        board[row][col] = "Q"
    else:
        # take the queen away
        board[row][col] == "*"
