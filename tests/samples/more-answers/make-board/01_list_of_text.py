board = []
while len(board) != rows:
    board += [list("*" * cols)]
