int_size = len(board)
safe = True
i = 0
while (i <= int_size):
    j = 0
    while (j < int_size):
        if (board[i][j] == "Q"):
            if (i == row or j == col or abs(i - row) == abs(j - col)):
                safe = False
        j += 1
    i += 1
