qs = []
for r in range(len(board)):
    for c in range(len(board)):
        if board[r][c] == "Q":
            qs.append([r, c])
won = len(qs) == len(board)
for i in range(len(qs)):
    for j in range(i, len(qs)):
        a = qs[i]
        b = qs[j]
        if a[0] == b[0] or a[1] == b[1] or abs(a[0]-b[0]) == abs(a[1]-b[1]):
            won = False
