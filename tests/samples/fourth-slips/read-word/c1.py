rows = len(letters)
cols = len(letters[0])
word = []
y, x = row, col
while y < rows and x < cols:
    word += [letters[y][x]]
    y, x = y + row_step, x + col_step
