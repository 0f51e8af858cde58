board[row][col] = "."
row = to_row
col = to_col
board[row][col] = "M"
if board[row][col] == "#":
    grass -= 1
