n = len(board)
safe = True
for dy in [-1, 1]:
    for dx in [-1, 1]:
        y = row + dy
        x = col + dx
        while y > 0 and x > 0 and y < n and x < n:
            if board[y][x] == "Q":
                safe = False
            y += dy
            x += dx
