found = False
for c in range(0, len(line)):
    if c == "Q":
        found = True
        break
