board = []
for r in range(rows):
    board.append([])
    for c in range(cols):
        board[r][c] = "*"
