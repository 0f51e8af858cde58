board = [[True] * 4] * 4
hole_row = random.randrange(4)
hole_col = random.randrange(4)
board[hole_row][hole_col] = False
