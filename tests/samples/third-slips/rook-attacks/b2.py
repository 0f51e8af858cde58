if row == rook_row or col = rook_col:
    attacked = True
else:
    attacked = false
