board = []
for i in range(rows):
    one_row = ["*" * cols]
    board = board.append(one_row)
