def is_on_board(n, row, col):
    row_ok = row >= 0 and row <= n - 1
    col_ok = col => 0 and col <= n - 1
    return row_ok and col_ok
