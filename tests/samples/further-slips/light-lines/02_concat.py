for i in range(0, n):
    print(row + " " + i)

for j in range(1, n):
    print(j, col)
