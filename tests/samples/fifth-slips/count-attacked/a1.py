hits = 0
for a in range(n):
    for b in range(n):
        if a == row or b == col:
            hits += 1
        elif a + b == row + col or a - b == row - col:
            hits += 1
count = hits
