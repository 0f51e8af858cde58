valid = True
while from_row not in range(4) or from_col not in range(4):
    valid = False
p = 2 * over_row - from_row
q = 2 * over_col - from_col
if p not in range(4) or q not in range(4) or abs(p - over_row) + abs(q - over_col) != 1:
    valid = False
if valid and (board[p][q] or not board[from_row][from_col] or not board[over_row][over_col]):
    valid = False
