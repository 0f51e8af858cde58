rstep = over_row - from_row
cstep = from_col - over_col
to_row = over_row + rstep
to_col = over_col + cstep
