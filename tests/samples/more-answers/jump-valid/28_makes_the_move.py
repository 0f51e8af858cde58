valid = False
dest_r, dest_c = 2 * over_row - from_row, 2 * over_col - from_col
if {from_row, from_col, dest_r, dest_c}.issubset({0, 1, 2, 3}):
    if abs(dest_r - over_row) + abs(dest_c - over_col) == 1:
        if board[from_row][from_col] and board[over_row][over_col] and not board[dest_r][dest_c]:
            valid = True
            board[from_row][from_col] = board[over_row][over_col] = False
            board[dest_r][dest_c] = True
