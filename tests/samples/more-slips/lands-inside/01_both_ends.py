inside = True
if to_row < 0 or to_row > 3:
    inside = False
elif to_col < 0 and to_col > 3:
    inside = False
