touching = False
for k in range(0, len(line)):
    before = line[k - 1]
    if line[k] == "Q" and before == "Q":
        touching = True
