r, c = from_row, from_col
if over_row == from_row and over_col > from_col:
    c += 2
elif over_row == from_row and over_col < from_col:
    c -= 2
elif over_col == from_col and over_row > from_row:
    r += 2
elif over_col == from_col and over_row < from_row:
    r -= 2
valid = False
if set([r, c, from_row, from_col, over_row, over_col]).issubset(range(4)):
    valid = board[from_row][from_col] and board[over_row][over_col] and not board[r][c]
