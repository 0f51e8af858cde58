for i in range(len(board)):
    for j in range(len(board)):
        if board[i][j] == Q:
            print(i, j)
