safe = True
for r, line in enumerate(board):
    for c, cell in enumerate(line):
        if cell == " " or (r, c) == (row, col):
            continue
        if row == r or col == c or abs(row - r) == abs(col - c):
            safe = False
