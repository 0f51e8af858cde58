inside = True
if to_row < 0 or to_row > 3:
    inside = False
elif to_row < 0 or to_col > 3:
    inside = False
