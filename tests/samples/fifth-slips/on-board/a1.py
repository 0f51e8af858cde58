# both have to be between 0 and n-1
on_board = False
if row and col >= 0:
    if row and col < n:
        on_board = True
