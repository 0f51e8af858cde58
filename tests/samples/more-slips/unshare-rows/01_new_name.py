board = []
line = ["*"] * n
for r in range(n):
    new_line = line  # a new row each time
    board.append(new_line)
