for r in range(1, rows + 1):
    for s in range(seats):
        print(rows, s)
