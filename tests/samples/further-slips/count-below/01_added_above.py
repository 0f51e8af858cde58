count = 0
for r in range(n):
    count = 0
    if r > row:
        count = count + 1
