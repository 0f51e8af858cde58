for r in range(len(board)):
    out = ""
    for c in range(len(board[r])):
        out = board[r][c] + " "
    print(out)
