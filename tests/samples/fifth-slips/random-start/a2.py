board = [[True] * 4] * 4
gap = random.randint(0, 15)
board[gap // 4][gap % 4] = False
