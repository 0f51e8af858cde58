def is_on_board(n, row, col):
    if row >= 0 and row < n and col >= 0 and col < n:
        print(True)
    else:
        print(False)
