def flip(board, row, col):
    if 0 <= row < len(board) and 0 <= col < len(board[0]):
        if board[row][col] == True:
            board[row][col] = False
        if board[row][col] == False:
            board[row][col] = True
