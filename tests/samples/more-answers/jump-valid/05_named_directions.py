way = "none"
if from_row == over_row and 0 <= from_row <= 3:
    if over_col == from_col + 1 and from_col in [0, 1]:
        way = "right"
    if over_col == from_col - 1 and from_col in [2, 3]:
        way = "left"
if from_col == over_col and 0 <= from_col <= 3:
    if over_row == from_row + 1 and from_row in [0, 1]:
        way = "down"
    if over_row == from_row - 1 and from_row in [2, 3]:
        way = "up"

if way == "right":
    blocked = board[from_row][from_col + 2]
elif way == "left":
    blocked = board[from_row][from_col - 2]
elif way == "down":
    blocked = board[from_row + 2][from_col]
elif way == "up":
    blocked = board[from_row - 2][from_col]
else:
    blocked = True
valid = not blocked and board[from_row][from_col] and board[over_row][over_col]
