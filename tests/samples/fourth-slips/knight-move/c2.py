rows_apart = abs(to_row - from_row)
cols_apart = abs(to_col - from_col)
knight = False
if rows_apart == 1 or 2:
    if rows_apart + cols_apart == 3:
        knight = True
