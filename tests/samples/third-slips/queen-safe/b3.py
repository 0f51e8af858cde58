n = len(board)
safe = True
for i in range(n):
    if board[row][i] == "Q":
        safe = False
    if board[i][col] == "Q":
        safe = False
    # the two diagonals
    if board[i][i] == "Q":
        safe = False
    if board[i][n-1-i] == "Q":
        safe = False
