row = row + 1
board[row][col] = "Q"
board[row][col] = "*"
