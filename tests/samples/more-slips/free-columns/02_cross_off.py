# start with all of them and cross off
free = list(range(len(board[0])))
for line in board:
    for c in range(len(line)):
        if line[c] == "Q":
            free.remove(c)
