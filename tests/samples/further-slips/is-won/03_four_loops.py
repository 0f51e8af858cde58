n = len(board)
count = 0
attack = False
for r in range(n):
    for c in range(n):
        if board[r][c] == "Q":
            count += 1
            for r2 in range(n):
                for c2 in range(n):
                    if r2 != r and c2 != c:
                        if board[r2][c2] == "Q":
                            if r2 == r or c2 == c or abs(r2 - r) == abs(c2 - c):
                                attack = True
if count == n and attack == False:
    won = True
else:
    won = False
