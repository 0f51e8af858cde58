# across
for x in range(n):
    print(row, x)
# down
for y in range(n):
    print(x, col)
