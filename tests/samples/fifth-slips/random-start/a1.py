import random
board = []
for i in range(4):
    board.append([True, True, True, True])
hole_r = random.randint(0, 4)
hole_c = random.randint(0, 4)
board[hole_r][hole_c] = False
