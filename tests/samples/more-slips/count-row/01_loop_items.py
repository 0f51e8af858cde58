count = 0
for i in line:
    if line[i] == "Q":
        count = count + 1
