touching = False
for c in range(len(line)):
    if line[c] == "Q" and line[c - 1] == "Q":
        touching = True
