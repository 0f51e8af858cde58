n = len(board)
safe = True
for i in range(n):
    for j in range(n):
        dy = i - row
        dx = j - col
        if board[i][j] == "Q" and dy == dx:
            safe = False
