dr = over_row - from_row
dc = over_col - from_col
to_row = from_row + dr
to_col = from_col + dc
