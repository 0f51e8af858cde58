board = [[r*rows + c + 1 for c in range(cols)] for r in range(rows)]
print(board)
