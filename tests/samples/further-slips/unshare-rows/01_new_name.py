board = []
line = ["*"] * n
for r in range(n):
    new_line = line
    board.append(new_line)
