for i in range(n):
    print(row, i)
    for j in range(n):
        print(j, col)
