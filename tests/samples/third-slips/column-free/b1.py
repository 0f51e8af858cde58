def column_is_free(board, col):
    for r in range(len(board)):
        if board[r][col] == "Q":
            return False
return True
