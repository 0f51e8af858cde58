n = len(board)
safe = True
for i in range(0, n):
    for j in range(0, n):
        if (board[i][j] == 'Q'):
            if (i == row or j == col):
                safe = False
            else if (abs(i - row) == abs(j - col)):
                safe = False
            else:
                safe = True
