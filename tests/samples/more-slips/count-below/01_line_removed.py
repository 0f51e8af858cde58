for r in range(n):
    if r > row:
        count += 1
