lonely = 0
for f in range(4):
    for c in range(4):
        if board[f][c]:
            vecinos = 0
            if f > 0 and board[f-1][c]:
                vecinos += 1
            if f < 3 and board[f+1][c]:
                vecinos += 1
            if c > 0 and board[f][c-1]:
                vecinos += 1
            if board[f][c+1] and c < 3:
                vecinos += 1
            if vecinos == 0:
                lonely += 1
