for i in range(len(board)):
    for j in range(len(board[i]))
        if board[i][j] == "Q":
            print(j, i)
