total = 1
for side in range(1, layers + 1):
    total += side*2
