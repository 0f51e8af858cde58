where = []
for down, line in enumerate(board):
    where.extend((across, down) for across in range(len(line)) if line[across] == "Q")
safe = all(r != row and c != col and abs(r - row) != abs(c - col) for r, c in where)
