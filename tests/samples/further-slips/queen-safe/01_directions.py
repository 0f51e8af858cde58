n = len(board)
# Set safe, then look along the row, the column and the diagonals.
safe = True
steps = [(0, 1), (0, -1), (1, 0), (-1, 0),
         (1, 1), (1, -1), (-1, -1), (1, -1)]
for dr, dc in steps:
    r = row + dr
    c = col + dc
    while 0 <= r < n and 0 <= c < n:
        if board[r][c] == "Q":
            safe = False
        r += dr
        c += dc
