board = [[] for i in range(rows)]
for c in range(1, cols + 1):
    for line in board:
        line.insert(0, "*")
print(board)
