attackers = 0
for y in range(len(board)):
    for x in range(len(board[y])):
        if board[y][x] == 'Q':
            try:
                m = (y - row) / (x - col)
                if m == 0 or m == 1 or m == -1:
                    attackers = attackers + 1
            except ZeroDivisionError:
                attackers = attackers + 1
if attackers > 0:
    safe = False
else:
    safe = True
