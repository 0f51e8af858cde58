touching = False
for i in range(len(line)):
    if line[i] == "Q" and line[i-1] == "Q":
        touching = True
