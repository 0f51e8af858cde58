board = []
for r in range(n):
    line = ["*"] * n
board.append(line)
