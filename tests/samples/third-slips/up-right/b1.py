n = len(board)
found = False
r = row - 1
c = col + 1
while r > 0 and c < n:
    if board[r][c] == "Q":
        found = True
    r -= 1
    c += 1
