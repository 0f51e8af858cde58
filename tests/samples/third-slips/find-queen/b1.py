found = False
for c in range(len(line)):
    if line[c] == "Q":
        found = True
    else:
        found = False
