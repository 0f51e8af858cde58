c = n - 1
for r in range(n):
    c -= 1
    print(r, c)
