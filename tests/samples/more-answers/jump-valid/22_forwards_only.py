down = over_row - from_row
right = over_col - from_col
valid = (down == 1 and right == 0) or (down == 0 and right == 1)
valid = valid and 0 <= from_row <= 3 and 0 <= from_col <= 3
valid = valid and 0 <= over_row + down <= 3 and 0 <= over_col + right <= 3
valid = valid and board[from_row][from_col] and board[over_row][over_col]
valid = valid and not board[over_row + down][over_col + right]
