touching = False
for i in range(len(line)):
    # compare with the one before
    if line[i] == "Q" and line[i-1] == "Q":
        touching = True
