won = False
size = len(board)
for line in board:
    if line.count("X") == size:
        won = True
for c in range(size):
    crosses = 0
    for r in range(size):
        if board[r][c] == "X":
            crosses += 1
    if crosses == 3:
        won = True
