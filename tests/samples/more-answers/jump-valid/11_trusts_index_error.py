try:
    a = board[from_row][from_col]
    b = board[over_row][over_col]
    c = board[2 * over_row - from_row][2 * over_col - from_col]
    valid = a and b and not c and abs(from_row - over_row) + abs(from_col - over_col) == 1
except IndexError:
    valid = False
