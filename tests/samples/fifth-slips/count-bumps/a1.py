bumps = 0
y = 0
x = 0
for m in route:
    ny = y
    nx = x
    if m == "u":
        ny -= 1
    if m == "d":
        ny += 1
    if m == "l":
        nx -= 1
    if m == "r":
        nx += 1
    if not (0 <= ny < len(board) and 0 <= nx < len(board[0])) or board[ny][nx] == "O":
        bumps += 1
    y, x = ny, nx
