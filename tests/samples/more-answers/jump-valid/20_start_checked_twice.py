message = "fine"
to = (2 * over_row - from_row, 2 * over_col - from_col)
if [x for x in (from_row, from_col) + to if x < 0 or x > 3]:
    message = "off the board"
elif abs(to[0] - from_row) + abs(to[1] - from_col) != 2:
    message = "not next to each other"
elif not board[from_row][from_col]:
    message = "nothing to move"
elif not board[from_row][from_col]:
    message = "nothing to jump"
elif board[to[0]][to[1]]:
    message = "no space"
print(message)
valid = message == "fine"
