free = []
has_queen = False
for c in range(len(board[0])):
    for r in range(len(board)):
        if board[r][c] == "Q":
            has_queen = True
    if not has_queen:
        free.append(c)
