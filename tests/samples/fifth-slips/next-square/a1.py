to_row = row
to_col = col
if move == "u":
    to_row -= 1
elif move == "d":
    to_row += 1
elif move == "l":
    to_col =- 1
elif move == "r":
    to_col += 1
