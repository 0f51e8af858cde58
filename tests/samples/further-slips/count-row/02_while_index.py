count = 0
i = 0
while i <= len(line):
    if line[i] == "q":
        count = count + 1
    i = i + 1
