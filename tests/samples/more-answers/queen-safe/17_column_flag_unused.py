in_row = in_col = in_diag = False
for a in range(len(board)):
    for b in range(len(board)):
        if board[a][b] == "Q":
            if a == row: in_row = True
            if b == col: in_col = True
            if abs(a - row) == abs(b - col): in_diag = True
safe = not (in_row or in_diag)
