n = len(board)
safe = True
for down in [-1, 0, 1]:
    for across in [-1, 0, 1]:
        y = row + down
        x = col + across
        while 0 <= y < n and 0 <= x < n:
            if board[y][x] == "Q":
                safe = False
            y += down
            x += across
