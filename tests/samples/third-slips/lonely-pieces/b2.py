lonely = 0
for i in range(4):
    for j in range(4):
        if board[i][j]:
            alone = True
            for a, b in [[i-1, j], [i+1, j], [i, j-1], [i, j+1]]:
                if board[a][b] and 0 <= a < 4 and 0 <= b < 4:
                    alone = False
            if alone:
                lonely = lonely + 1
