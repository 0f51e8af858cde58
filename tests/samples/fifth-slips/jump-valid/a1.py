lr = 2 * over_row - from_row
lc = 2 * over_col - from_col
valid = True
for number in [from_row, from_col, over_row, over_col, lr, lc]:
    if number > 3:
        valid = False
if abs(over_row - from_row) + abs(over_col - from_col) != 1:
    valid = False
if valid:
    if not board[from_row][from_col] or not board[over_row][over_col]:
        valid = False
    if board[lr][lc]:
        valid = False
