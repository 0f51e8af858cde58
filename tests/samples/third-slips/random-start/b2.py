import random
board = [[True] * 4] * 4
spot = random.randint(0, 3)
board[spot][spot] = False
