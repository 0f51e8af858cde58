moves = []
for r in range(4):
    for c in range(4):
        if board[r][c] == True:
            if c < 2 and board[r][c+1] == True and board[r][c+2] == False:
                moves.append([r, c, r, c+1])
            elif c > 1 and board[r][c-1] == True and board[r][c-2] == False:
                moves.append([r, c, r, c-1])
            elif r < 2 and board[r+1][c] == True and board[r+2][c] == False:
                moves.append([r, c, r+1, c])
            elif r > 1 and board[r-1][c] == True and board[r-2][c] == False:
                moves.append([r, c, r-1, c])
