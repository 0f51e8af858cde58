n = len(board)
near = board[row] + [line[col] for line in board]
for r in (row - 1, row + 1):
    for c in (col - 1, col + 1):
        if 0 <= r < n and 0 <= c < n:
            near.append(board[r][c])
safe = "Q" not in near
