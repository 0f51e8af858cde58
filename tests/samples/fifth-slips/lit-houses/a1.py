count = 0
for house in range(1, n + 1):
    if house >= low and house < high:
        count = count + 1
