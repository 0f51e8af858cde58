width = rows
height = cols
board = [list(width * '*') for h in range(height)]
