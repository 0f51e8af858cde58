n = len(board)
total = 0
clash = False
for row in range(n):
    for col in range(n):
        if board[row][col] == "Q":
            total += 1
            board[row][col] = "*"  # so she doesnt see herself
            for r in range(n):
                for c in range(n):
                    if board[r][c] == "Q":
                        if r == row or c == col or abs(r-row) == abs(c-col):
                            clash = True
if total == n or clash == False:
    won = True
else:
    won = False
