import random

b = [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]
b[random.randint(0, 3)][random.randint(0, 3)] = 0

print("Stratagem")
while True:
    for line in b:
        print(" ".join("X" if x == 1 else "." for x in line))
    first = input("Start cell, row and column: ")
    second = input("Cell to jump, row and column: ")
    try:
        r, c = map(int, first.split())
        r2, c2 = map(int, second.split())
    except ValueError:
        r = c = r2 = c2 = -1

    moved = False
    if 0 <= r <= 3 and 0 <= c <= 3 and b[r][c] == 1:
        if r2 == r - 1 and c2 == c:         # up
            if r >= 2 and b[r - 1][c] == 1 and b[r - 2][c] == 0:
                b[r - 2][c] = 1
                moved = True
        elif r2 == r + 1 and c2 == c:       # down
            if r <= 1 and b[r + 1][c] == 1 and b[r + 2][c] == 0:
                b[r + 2][c] = 1
                moved = True
        elif r2 == r and c2 == c - 1:       # left
            if c >= 2 and b[r][c - 2] == 0:
                b[r][c - 2] = 1
                moved = True
        elif r2 == r and c2 == c + 1:       # right
            if c <= 1 and b[r][c + 1] == 1 and b[r][c + 2] == 0:
                b[r][c + 2] = 1
                moved = True
    if moved:
        b[r][c] = 0
        b[r2][c2] = 0
    else:
        print("Invalid move!")
        input("Press Enter to go on.")
