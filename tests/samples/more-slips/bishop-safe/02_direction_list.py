n = len(board)
# Set safe, then walk each diagonal direction.
safe = True
dirs = [[1, 1], [1, -1], [-1, -1], [1, -1]]
for d in dirs:
    r = row + d[0]
    c = col + d[1]
    if 0 <= r < n and 0 <= c < n:
        if board[r][c] == "Q":
            safe = False
        r = r + d[0]
        c = c + d[1]
