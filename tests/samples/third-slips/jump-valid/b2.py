land_r = over_row + (over_row - from_row)
land_c = over_col + (over_col - from_col)
valid = True
for x in [from_row, from_col, over_row, over_col, land_r, land_c]:
    if x < 0 or x > 3:
        valid = False
if abs(over_row - from_row) + abs(over_col - from_col) != 1:
    valid = False
if not board[from_row][from_col] or not board[over_row][over_col] or board[land_r][land_c]:
    valid = False
