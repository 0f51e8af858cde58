size = len(board)
for pos in range(size ** 2):
    r, c = divmod(pos, size)
    if board[r][c] == "*":
        continue
    if r == row or c == col or (r - row) ** 2 == (c - col) ** 2:
        safe = False
        break
else:
    safe = True
