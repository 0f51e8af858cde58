rowGap = over_row - from_row
colGap = over_col - from_col
valid = False
if rowGap in (1, -1) or colGap in (1, -1):
    if all(0 <= p < 4 for p in [from_row, from_col, over_row + rowGap, over_col + colGap]):
        if not board[over_row + rowGap][over_col + colGap]:
            valid = board[from_row][from_col] and board[over_row][over_col]
