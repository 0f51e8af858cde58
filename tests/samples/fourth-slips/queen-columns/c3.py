columns = []
# Visit each index of line, and keep those that hold a queen.
for idx in range(0,len(line),1):
    if (line[idx]=="Q"):
        columns.append[idx]
