n = len(board)
safe = True
for down in [-1, 0, 1]:
    for across in [-1, 0, 1]:
        if down != 0 and across != 0:
            r = row + down
            c = col + across
            while 0 <= r < n and 0 <= c < n:
                if board[r][c] == "Q":
                    safe = False
                r += down
                c += down
