n = len(board)
safe = True
direcciones = [[-1, -1], [-1, 1], [1, -1], [1, 1]]
f = row
c = col
for d in direcciones:
    while f >= 0 and f < n and c < n:
        if board[f][c] == "Q":
            safe = False
        f = f + d[0]
        c = c + d[1]
