for i in range(rows):
    for j in range(cols):
        print("*", end=" ")
    print()
