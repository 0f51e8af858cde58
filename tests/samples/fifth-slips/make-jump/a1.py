land_r = over_row + (over_row - from_row)
land_c = over_col + (over_col - from_col)
board[from_row][from_col] = False
board[land_r][land_c] = True
