board[row][col] = "Q"
count = 0
for i in range(len(board)):
    for j in range(len(board)):
        if board[i][j] == "Q" and (i == row or j == col or abs(i - row) == abs(j - col)):
            count += 1
board[row][col] = "*"
safe = count == 1
