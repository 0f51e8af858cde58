new_table = []
for x in range(len(table[0])):
    temp = []
    for y in range(len(table)):
        temp.append(table[x][y])
new_table.append(temp)
