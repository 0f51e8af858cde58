import random

board = []
for i in range(4):
    board.append([True, True, True, True])
r = random.randint(0, 4)
c = random.randint(0, 4)
board[r][c] = False
