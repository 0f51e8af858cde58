below = row - 1
board[below][col] = "Q"
board[row][col] == "*"
