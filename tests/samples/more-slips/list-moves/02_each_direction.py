moves = []
for i in range(4):
    for j in range(4):
        if board[i][j] == True:
            if i >= 2 and board[i-1][j] and not board[i-2][j]:
                moves.append([i, j, i-1, j])
            elif i <= 1 and board[i+1][j] and not board[i+2][j]:
                moves.append([i, j, i+1, j])
            elif j >= 2 and board[i][j-1] and not board[i][j-2]:
                moves.append([i, j, i, j-1])
            elif j <= 1 and board[i][j+1] and not board[i][j+2]:
                moves.append([i, j, i, j+1])
