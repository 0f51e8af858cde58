to_row = 2*over_row - from_row
to_col = 2*over_col - from_row
#print(to_row, to_col)
board[from_row][from_col] = False
board[over_row][over_col] = False
board[to_row][to_col] = board[from_row][from_col]
