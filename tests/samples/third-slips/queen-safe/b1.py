n = len(board)
safe = True
for dr in [-1, 0, 1]:
    r = row
    c = col
    for dc in [-1, 0, 1]:
        if dr != 0 or dc != 0:
            while 0 <= r < n and 0 <= c < n:
                if board[r][c] == "Q":
                    safe = False
                r += dr
                c += dc
