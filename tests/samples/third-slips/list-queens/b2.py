for a in range(len(board)):
    for b in range(1, len(board[a])):
        if board[a][b] == "Q":
            print(b, a)
