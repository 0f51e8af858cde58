to_row = 2*over_row - from_row
to_col = 2*over_col - from_col
if 0 <= from_row < 4 and 0 <= from_col < 4:
    if 0 <= over_row < 4 and 0 <= over_col < 4:
        if to_row < 4 and to_col < 4:
            if abs(from_row-over_row) + abs(from_col-over_col) == 1:
                if board[from_row][from_col] and board[over_row][over_col]:
                    if not board[to_row][to_col]:
                        valid = True
