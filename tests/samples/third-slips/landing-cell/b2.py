if over_col > from_col:
    to_row = from_row
    to_col = from_col + 2
elif over_col < from_col:
    to_row = from_row
    to_col = from_col - 2
elif over_row < from_row:
    to_row = from_row - 2
else:
    to_row = from_row + 2
    to_col = from_col
