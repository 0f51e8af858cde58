valid = False
while True:
    step = (over_row - from_row, over_col - from_col)
    if step not in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        break
    tr = over_row + step[0]
    tc = over_col + step[1]
    if not {from_row, from_col, tr, tc} <= {0, 1, 2, 3}:
        break
    if board[tr][tc] is True:
        break
    valid = board[from_row][from_col] & board[over_row][over_col]
    break
