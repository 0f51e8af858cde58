for r in range(len(board)):
    text = ""
    for c in range(len(board[r])):
        text = board[r][c] + " "
    print(text)
