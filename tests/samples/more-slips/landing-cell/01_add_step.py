row_step = over_row - from_row
col_step = over_col - from_col
to_row = from_row + row_step
to_col = from_col + col_step
