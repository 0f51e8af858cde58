count = 0
for r in range(n):
    for c in range(n):
        if r == row:
            count += 1
        elif c == col:
            count += 1
        elif abs(r - row) == abs(c - col):
            count += 1
count = count - 4  # not her own square
