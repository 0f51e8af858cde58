to_row = over_row + (over_row - from_row)
to_col = over_col + (over_col - from_col)
valid = False
if from_row < 0 or from_row > 3 or from_col < 0 or from_col > 3:
    print("start is off the board")
elif over_row < 0 or over_row > 3 or over_col < 0 or over_col > 3:
    print("jumped cell is off the board")
elif abs(over_row - from_row) + abs(over_col - from_col) != 1:
    print("not neighbours")
elif not board[from_row][from_col]:
    print("no piece there")
elif not board[over_row][over_col]:
    print("nothing to jump")
elif board[to_row][to_col]:
    print("landing cell is full")
elif to_row < 0 or to_row > 3 or to_col < 0 or to_col > 3:
    print("lands off the board")
else:
    valid = True
