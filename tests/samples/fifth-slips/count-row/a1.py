count = 0
i = 0
while i < len(line):
    if line[i] == "Q":
        count += 1
        i += 1
