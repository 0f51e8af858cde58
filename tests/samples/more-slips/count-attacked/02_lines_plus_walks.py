count = 2 * n - 1   # her row and her column
for dr in [-1, 1]:
    for dc in [-1, 1]:
        r = row
        c = col
        while r >= 0 and c >= 0 and r < n and c < n:
            count += 1
            r += dr
            c += dc
