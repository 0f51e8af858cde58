row = row + 1
board[row][col] = "*"
board[row][col] = "Q"
