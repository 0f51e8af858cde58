n = len(board)
# Set safe, then look along the row, the column and the diagonals.
safe = True
r = row
c = col
for dr, dc in [(-1,-1), (-1,0), (-1,1), (0,-1), (0,1), (1,-1), (1,0), (1,1)]:
    while r >= 0 and r < n and c >= 0 and c < n:
        if board[r][c] == "Q":
            safe = False
        r += dr
        c += dc
