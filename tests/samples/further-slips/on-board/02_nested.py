if row >= 0 and row < n:
    if col >= 0 and col < n:
        on_board = True
else:
    on_board = False
