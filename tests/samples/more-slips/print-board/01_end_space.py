for row in board:
    for sq in row:
        print(sq, end=" ")
print()
