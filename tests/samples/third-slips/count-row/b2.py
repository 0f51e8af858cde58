count = 0
for thing in line
    if thing == "q":
        count = count + 1
