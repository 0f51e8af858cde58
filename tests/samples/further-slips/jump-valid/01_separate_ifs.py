to_row = over_row + (over_row - from_row)
to_col = over_col + (over_col - from_col)
valid = True
if from_row < 0 or from_row > 3 or from_col < 0 or from_col > 3:
    valid = False
elif over_row < 0 or over_row > 3 or over_col < 0 or over_col > 3:
    valid = False
elif to_row < 0 or to_row > 3 or to_col < 0 or to_col > 3:
    valid = False
elif abs(over_row - from_row) + abs(over_col - from_col) != 1:
    valid = False
if board[from_row][from_col] == False:
    valid = False
elif board[over_row][over_col] == False:
    valid = False
elif board[to_row][to_col] == True:
    valid = False
