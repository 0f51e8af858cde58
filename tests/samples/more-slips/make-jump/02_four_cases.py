board[from_row][from_col] = False
board[over_row][over_col] = False
if over_col > from_col:      # right
    board[over_row][over_col + 1] = True
elif over_col < from_col:    # left
    board[over_row][over_col + 1] = True
elif over_row > from_row:    # down
    board[over_row + 1, over_col] = True
else:                        # up
    board[over_row - 1][over_col] = True
