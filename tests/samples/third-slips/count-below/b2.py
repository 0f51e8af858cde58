count = 0
r = 0
while r < n:
    if r > row:
        count = count + 1
        r = r + 1
