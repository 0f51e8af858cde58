import random

SIZE = 4
board = []
for i in range(0, SIZE):
    board.append([True, True, True, True])
randRow = random.randint(0, SIZE)
randCol = random.randint(0, SIZE)
board[randRow][randCol] = False
