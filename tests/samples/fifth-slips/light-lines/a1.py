# across
for c in range(n):
    print(row, c)
# down
for r in range(n):
    print(r, c)
