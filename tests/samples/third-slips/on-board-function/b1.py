def is_on_board(n, row, col):
    if 0 <= row < n and 0 <= col < n:
        print(True)
    else:
        print(False)
