if row >= 0 and row <= n-1:
    if col >= 0 and col <= n-1:
        on_board = True
else:
    on_board = False
