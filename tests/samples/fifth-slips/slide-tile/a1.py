def click(board, row, col):
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] == "":
                gr = r
                gc = c
    if abs(gr - row) + abs(gc - col) == 1:
        board[row][col] = ""
        board[gr][gc] = board[row][col]
