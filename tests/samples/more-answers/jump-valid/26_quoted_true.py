valid = False
for dr, dc in zip([0, 0, 1, -1], [1, -1, 0, 0]):
    r, c = from_row + 2 * dr, from_col + 2 * dc
    if (over_row, over_col) == (from_row + dr, from_col + dc) and all(0 <= k <= 3 for k in (r, c, from_row, from_col)):
        if board[from_row][from_col] == "True" and board[over_row][over_col] == "True" and board[r][c] == "False":
            valid = True
