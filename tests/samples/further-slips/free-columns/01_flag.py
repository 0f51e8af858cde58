free = []
for c in range(len(board[0])):
    has_queen = False
    for r in range(len(board)):
        if board[r][c] == "Q":
            has_queen = True
        if has_queen == False:
            free.append(c)
