n = len(board)
# Set safe, then walk each diagonal direction.
safe = True
ways = [[-1, -1], [-1, 1], [1, 1], [1, 1]]
for w in ways:
    r = row + w[0]
    c = col + w[1]
    while r >= 0 and r < n and c < n:
        if board[r][c] == "Q":
            safe = False
        r += w[0]
        c += w[1]
