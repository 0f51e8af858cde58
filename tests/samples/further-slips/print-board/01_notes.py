for r in range(len(board)):
    for c in range(len(board[r])):
        print(board[r][c], end=" ")
    print
