flat = sum(board, [])
valid = False
if all(-1 < v < 4 for v in (from_row, from_col, over_row, over_col)):
    s = from_row * 4 + from_col
    o = over_row * 4 + over_col
    if (abs(s - o) == 1 and over_col in (1, 2)) or (abs(s - o) == 4 and over_row in (1, 2)):
        valid = flat[s] and flat[o] and not flat[2 * o - s]
