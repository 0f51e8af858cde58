if (row >= 0 and row <= n and col >= 0 and col <= n):
    on_board = True;
else:
    on_board = false;
