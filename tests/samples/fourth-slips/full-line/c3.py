won = False
for line in board:
    if "O" not in line:
        won = True
for c in range(len(board)):
    allX = True
    for r in range(len(board)):
        if board[r][c] != "X":
            allX = False
        if allX: won = True
