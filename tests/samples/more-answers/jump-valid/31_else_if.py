r = 2 * over_row - from_row
c = 2 * over_col - from_col
if (min(from_row, from_col, r, c) < 0 or max(from_row, from_col, r, c) > 3):
    valid = False
else if (abs(r - over_row) + abs(c - over_col) != 1):
    valid = False
else:
    valid = board[from_row][from_col] and board[over_row][over_col] and not board[r][c]
