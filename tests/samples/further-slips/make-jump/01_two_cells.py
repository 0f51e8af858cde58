to_row = over_row + (over_row - from_row)
to_col = over_col + (over_col - from_col)
board[from_row][from_col] = False
board[to_row][to_col] = True
