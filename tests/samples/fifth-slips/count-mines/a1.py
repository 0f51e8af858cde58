count = 0
for row_step in [-1, 0, 1]:
    for col_step in [-1, 0, 1]:
        y = row + row_step
        x = col + col_step
        if y >= 0 and y < len(field) and x >= 0 and x < len(field[0]):
            if field[y][x] == "M":
                count += 1
# don't count the middle
count -= 1
