columns = []
for x in line:
    if x == "Q":
        columns.append(line.index(x))
