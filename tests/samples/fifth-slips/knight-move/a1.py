rows_apart = abs(to_row - from_row)
sideways = to_col - from_col
if rows_apart == 2 and sideways == 1:
    knight = True
elif rows_apart == 1 and sideways == 2:
    knight = True
else:
    knight = False
