spots = []
for i in range(len(board)):
    for j in range(len(board)):
        if board[i][j] == "Q":
            spots.append((i, j))
safe = True
for qr, qc in spots:
    if qr == row or qc == col or abs(qr - row) == abs(qc - col):
        safe = False
    break
