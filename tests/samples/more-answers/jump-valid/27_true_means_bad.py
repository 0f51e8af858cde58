lr = 2 * over_row - from_row
lc = 2 * over_col - from_col
valid = (
    any(k not in range(4) for k in [from_row, from_col, lr, lc])
    or abs(from_row - over_row) + abs(from_col - over_col) != 1
    or not board[from_row][from_col]
    or not board[over_row][over_col]
    or board[lr][lc]
)
