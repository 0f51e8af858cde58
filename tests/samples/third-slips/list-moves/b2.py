moves = []
for y in range(4):
    for x in range(4):
        if board[y][x] == True:
            if x < 2 and board[y][x+1] and not board[y][x+2]:
                moves.append([y, x, y, x+1])
            if x > 0 and board[y][x-1] and not board[y][x-2]:
                moves.append([y, x, y, x-1])
            if y < 2 and board[y+1][x] and not board[y+2][x]:
                moves.append([y, x, y+2, x])
            if y > 1 and board[y-1][x] and not board[y-2][x]:
                moves.append([y, x, y-1, x])
