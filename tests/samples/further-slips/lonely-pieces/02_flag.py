lonely = 0
alone = True
for r in range(4):
    for c in range(4):
        if board[r][c] == "Q":
            for step in [[0, 1], [0, -1], [1, 0], [-1, 0]]:
                r2 = r + step[0]
                c2 = c + step[1]
                if r2 >= 0 and r2 < 4 and c2 >= 0 and c2 < 4:
                    if board[r2][c2] == True:
                        alone = False
            if alone == True:
                lonely = lonely + 1
