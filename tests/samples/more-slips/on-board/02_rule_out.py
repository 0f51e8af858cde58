if row < 0 or row >= n:
    on_board = False
elif col < 0 or col > n:
    on_board = False
else:
    on_board = true
