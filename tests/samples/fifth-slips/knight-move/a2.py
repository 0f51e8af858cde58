rows_apart = abs(to_row - from_row)
cols_apart = abs(to_col - from_col)
# a knight always goes 3 squares
knight = rows_apart + cols_apart == 3
