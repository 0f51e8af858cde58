if over_col > from_col:
    to_row = from_row
    to_col = over_col + 1
elif over_col < from_col:
    to_row = from_row
    to_col = over_col + 1
elif over_row > from_row:
    to_row = over_row + 1
    to_col = from_col
else:
    to_row = over_row - 1
