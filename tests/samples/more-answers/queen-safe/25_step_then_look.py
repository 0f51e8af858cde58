n = len(board)
safe = True
for dy in [-1, 0, 1]:
    for dx in [-1, 0, 1]:
        if dy == 0 and dx == 0:
            continue
        y, x = row, col
        while y >= 0 and x >= 0 and y + dy < n and x + dx < n:
            y += dy
            x += dx
            if board[y][x] == "Q":
                safe = False
