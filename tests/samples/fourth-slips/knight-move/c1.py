rows_apart = abs(to_row - from_row)
cols_apart = (to_col - from_col)
shape = [rows_apart, cols_apart]
knight = shape == [1, 2] or shape == [2, 1]
