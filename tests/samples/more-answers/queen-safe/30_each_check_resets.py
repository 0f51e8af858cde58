if "Q" in board[row]:
    safe = False
else:
    safe = True

if "Q" in [line[col] for line in board]:
    safe = False
else:
    safe = True

for i in range(len(board)):
    for j in range(len(board)):
        if abs(i - row) == abs(j - col) and board[i][j] == "Q":
            safe = False
