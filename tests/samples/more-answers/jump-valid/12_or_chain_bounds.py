y = 2 * over_row - from_row
x = 2 * over_col - from_col
valid = False
if (from_row or from_col) in range(4) and y in range(4) and x in range(4):
    if (from_row - over_row) ** 2 + (from_col - over_col) ** 2 == 1:
        valid = board[from_row][from_col] and board[over_row][over_col] and board[y][x] == False
