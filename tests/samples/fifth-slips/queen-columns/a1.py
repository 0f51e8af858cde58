columns = []
for thing in line:
    if thing == "Q":
        where = line.index(thing)
        columns.append(where)
