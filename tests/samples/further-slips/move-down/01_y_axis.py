board[row][col] = "*"
new_row = row - 1
board[new_row][col] = "Q"
