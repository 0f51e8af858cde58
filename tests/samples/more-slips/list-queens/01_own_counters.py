y = 0
x = 0
for line in board:
    for square in line:
        if square == "Q":
            print(y, x)
        x += 1
    y += 1
