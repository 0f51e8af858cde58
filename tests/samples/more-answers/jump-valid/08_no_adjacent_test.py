errors = []
goal_r = over_row + over_row - from_row
goal_c = over_col + over_col - from_col
if from_row != over_row and from_col != over_col:
    errors.append("not straight")
for v in from_row, from_col, goal_r, goal_c:
    if v not in range(4):
        errors.append("outside")
if not errors:
    if board[from_row][from_col] + board[over_row][over_col] != 2:
        errors.append("needs two pieces")
    if board[goal_r][goal_c]:
        errors.append("no room")
valid = len(errors) == 0
