safe = True
if "R" in board[row]:
    safe = False
for line in board:
    if line[col] == "Q":
        Safe = False
