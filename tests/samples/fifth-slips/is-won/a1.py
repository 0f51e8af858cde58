spots = []
for r in range(len(board)):
    for c in range(len(board)):
        if board[r][c] == "Q":
            spots.append([r, c])
won = len(spots) == len(board)
for i in range(len(spots)):
    for j in range(i, len(spots)):
        dr = abs(spots[i][0] - spots[j][0])
        dc = abs(spots[i][1] - spots[j][1])
        if dr == 0 or dc == 0 or dr == dc:
            won = False
