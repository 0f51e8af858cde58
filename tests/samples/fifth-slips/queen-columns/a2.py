columns = []
pos = 0
for sq in line:
    if sq == "Q":
        columns = columns.append(pos)
    pos += 1
