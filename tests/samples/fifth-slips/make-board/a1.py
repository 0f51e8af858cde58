board = []
one_row = []
for i in range(rows):
    for j in range(cols):
        one_row.append("*")
    board.append(one_row)
