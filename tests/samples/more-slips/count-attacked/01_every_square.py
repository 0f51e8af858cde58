count = 0
for r in range(n):
    for c in range(n):
        if r == row:
            count += 1
        elif c == col:
            count += 1
        elif abs(r - row) == abs(c - col):
            count += 1
# dont count the queen (row, column, diagonal)
count = count - 3
