isValid = False
toR = over_row - (from_row - over_row)
toC = over_col - (from_col - over_col)
if -1 < toR < 4 and -1 < toC < 4 and -1 < from_row < 4 and -1 < from_col < 4:
    if abs(toR - over_row) + abs(toC - over_col) == 1:
        isValid = board[from_row][from_col] and board[over_row][over_col] and not board[toR][toC]
