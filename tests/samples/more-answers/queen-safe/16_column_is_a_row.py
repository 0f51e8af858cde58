rowOk = board[row].count("Q") == 0
colOk = board[col].count("Q") == 0
diagOk = True
for i in range(len(board)):
    for j in range(len(board)):
        if board[i][j] == "Q" and (i + j == row + col or i - j == row - col):
            diagOk = False
safe = rowOk and colOk and diagOk
