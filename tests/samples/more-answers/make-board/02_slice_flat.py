squares = ['*'] * (rows * cols)
board = []
for start in range(0, len(squares), cols):
    board.append(squares[start:start + cols])
