last = len(board) - 1
safe = True
for i in range(last + 1):
    if board[row][i] == "Q" or board[i][col] == "Q":
        safe = False
    if row == col and board[i][i] == "Q":
        safe = False
    if row + col == last and board[i][last - i] == "Q":
        safe = False
