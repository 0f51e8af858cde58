ok = 0
lr, lc = 2 * over_row - from_row, 2 * over_col - from_col
if min(from_row, from_col, lr, lc) >= 0 and max(from_row, from_col, lr, lc) < 4:
    if board[from_row]:
        ok += 1
    if board[over_row][over_col]:
        ok += 1
    if not board[lr][lc]:
        ok += 1
    if abs(from_row - over_row) + abs(from_col - over_col) == 1:
        ok += 1
valid = ok == 4
