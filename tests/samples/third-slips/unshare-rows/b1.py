board = []
line = ["*"] * n
for r in range(n):
    new_line = line  # make a fresh one
    board.append(new_line)
