spots = []
for r in range(len(board)):
    for c in range(len(board)):
        if board[r][c] == "Q":
            spots.append([r, c])

won = len(spots) == len(board)
for i in range(len(spots)):
    for j in range(i, len(spots)):
        a = spots[i]
        b = spots[j]
        if a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1]):
            won = False
