dr = over_row - from_row
dc = over_col - from_col
land_r = over_row + dr
land_c = over_col + dc

valid = True
for x in [from_row, from_col, over_row, over_col, land_r, land_c]:
    if x < 0 or x > 3:
        valid = False
if abs(dr) > 1 or abs(dc) > 1:
    valid = False
if valid:
    if board[from_row][from_col] == False:
        valid = False
    if board[over_row][over_col] == False:
        valid = False
    if board[land_r][land_c] == False:
        valid = False
