def column_is_free(board, col):
    seen = False
    r = 0
    while r < len(board) - 1:
        if board[r][col] == "Q":
            seen = True
        r += 1
    return seen
