scratch = board.copy()
safe = True
for i in range(len(scratch)):
    for j in range(len(scratch)):
        if i == row or j == col or abs(i - row) == abs(j - col):
            if scratch[i][j] == "Q":
                safe = False
            else:
                scratch[i][j] = "x"
