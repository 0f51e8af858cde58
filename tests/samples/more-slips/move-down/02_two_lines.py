# new place
board[row-1][col] = "Q"
# make old place empty
board[row][col] = " "
