toR, toC = 2*over_row - from_row, 2*over_col - from_col
jumper = board[from_row][from_col]
victim = board[over_row][over_col]
board[toR][toC] = jumper
jumper = False
victim = False
