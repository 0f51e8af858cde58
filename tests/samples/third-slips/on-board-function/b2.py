def is_on_board(n, row, col):
    if row < 0 or row >= n:
        return False
    if col < 0 or col >= n:
        return False
