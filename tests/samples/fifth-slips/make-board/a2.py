board = []
made = 0
while made <= rows:
    board.append(["*" * cols])
    made += 1
