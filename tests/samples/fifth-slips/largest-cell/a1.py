big = table[0][0]
for r in range(len(table)):
    for c in range(len(table[r])):
        if table[r][c] > big:
            big = table[r][c]
            best_row = r
            best_col = c
