board = []
line = []
for r in range(rows):
    for c in range(cols):
        line.append("*")
    board.append(line)
