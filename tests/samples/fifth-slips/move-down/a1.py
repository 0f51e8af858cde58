newrow = row - 1  # one down
board[newrow][col] = "Q"
board[row][col] = "*"
