totals = []
for i in range(len(table)):
    for j in range(len(table[i])):
        totals[j] += table[i][j]
