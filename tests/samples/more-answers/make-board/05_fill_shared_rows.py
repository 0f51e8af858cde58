board = [[0 for x in range(cols)]] * rows
for y in range(rows):
    for x in range(cols):
        board[y][x] = '*'
