x = 0
while x < n:
    print(row, x)
    x = x + 1
# now the column
while x < n:
    print(col, x)
    x = x + 1
