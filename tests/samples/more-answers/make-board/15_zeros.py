EMPTY = 0
board = []
for i in range(0, rows, 1):
    board = board + [[EMPTY] * cols]
