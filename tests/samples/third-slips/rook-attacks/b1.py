if row == rook_row:
    attacked = True
if col == rook_col:
    attacked = True
else:
    attacked = False
