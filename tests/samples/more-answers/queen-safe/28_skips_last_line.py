top = len(board) - 1
safe = not any(
    board[i][j] == "Q" and (i == row or j == col or abs(i - row) == abs(j - col))
    for i in range(0, top)
    for j in range(0, top)
)
