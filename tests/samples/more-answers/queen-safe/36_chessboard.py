safe = True
for square in range(64):
    r = square // 8
    c = square % 8
    if r == row or c == col or abs(r - row) == abs(c - col):
        if board[r][c] == "Q":
            safe = False
