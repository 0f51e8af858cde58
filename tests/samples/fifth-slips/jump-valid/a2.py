dr = over_row - from_row
dc = over_col - from_col
to_row = over_row + dr
to_col = from_col + dc
valid = False
if not (0 <= from_row <= 3 and 0 <= from_col <= 3):
    print("bad start")
elif not (0 <= to_row <= 3 and 0 <= to_col <= 3):
    print("lands outside")
elif abs(dr) > 1 or abs(dc) > 1:
    print("not next to it")
elif board[from_row][from_col] and board[over_row][over_col]:
    valid = not board[to_row][to_col]
