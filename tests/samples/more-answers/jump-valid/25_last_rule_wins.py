a = 2 * over_row - from_row
b = 2 * over_col - from_col
valid = False
if all(i in range(4) for i in (from_row, from_col, a, b)) and abs(a - from_row) + abs(b - from_col) == 2:
    if board[from_row][from_col] == False:
        valid = False
    if board[over_row][over_col] == False:
        valid = False
    if board[a][b] == True:
        valid = False
    else:
        valid = True
