board = []
for number in range(rows):
    board.append(["*", "*", "*", "*"])
