safe = True
for i in range(len(board)):
    if board[row][i] == "Q" or board[i][col] == "Q":
        Safe = False
