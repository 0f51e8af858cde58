board = [[None] * cols] * rows
for i in range(rows):
    board[i] = ("* " * cols).split()
