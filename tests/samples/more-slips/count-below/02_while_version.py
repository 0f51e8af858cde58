count = 0
r = 0
while r < n:
    if r > row:
        count += 1
        r += 1
