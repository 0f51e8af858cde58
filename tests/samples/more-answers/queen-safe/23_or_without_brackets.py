safe = True
for R in range(len(board)):
    for C in range(len(board)):
        if board[R][C] == "Q" and R == row or C == col or abs(R - row) == abs(C - col):
            safe = False
