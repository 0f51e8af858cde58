r2 = over_row * 2 - from_row
c2 = over_col * 2 - from_col
board[from_row][from_col] = False
board[over_row][over_col] = False
board[r2][c2] = board[from_row][from_col]
