i = 0
while i < n:
    print(row, i)
    i += 1
while i < n:
    print(i, col)
    i += 1
