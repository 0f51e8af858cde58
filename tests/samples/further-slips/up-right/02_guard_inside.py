n = len(board)
found = False
r = row - 1
c = col + 1
while r < n and c < n:
    if r >= 0:
        if board[r][c] == "Q":
            found = True
        r -= 1
        c += 1
