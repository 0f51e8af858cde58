for line in board:
    for square in line:
        print(square, end=" ")
print()
