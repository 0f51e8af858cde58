touching = False
for k in range(0, len(line)):
    if line[k] and line[k + 1] == "Q":
        touching = True
        break
