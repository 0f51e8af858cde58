count = 0
for h in range(n):
    if h < low:
        break  # not lit, skip it
    if h > high:
        break
    count += 1
