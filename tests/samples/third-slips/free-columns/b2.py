free = []
for k in range(len(board[0])):
    q = 0
    for line in board:
        if line[k] == "Q":
            q = q + 1
    if q == 0:
        free.append(q)
