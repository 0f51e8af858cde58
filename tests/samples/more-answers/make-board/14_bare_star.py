board = []
for i in range(rows):
    board.append([*] * cols)
