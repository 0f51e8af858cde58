to_row = from_row + 2 * (over_row - from_row
to_col = from_col + 2 * (over_col - from_col)
board[to_row][to_col] = True
board[over_row][over_col] = False
board[from_row][from_col] = False
