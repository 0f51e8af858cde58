x1, y1 = from_col, from_row
x2, y2 = over_col, over_row
x3, y3 = x2 + (x2 - x1), y2 + (y2 - y1)
valid = False
if 0 <= x1 < 4 and 0 <= y1 < 4 and 0 <= x3 < 4 and 0 <= y3 < 4:
    if abs(x2 - x1) + abs(y2 - y1) == 1 and board[x1][y1] and board[x2][y2] and not board[x3][y3]:
        valid = True
