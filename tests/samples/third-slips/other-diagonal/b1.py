for r in range(n):
    for c in range(n - 1, -1, -1):
        print(r, c)
