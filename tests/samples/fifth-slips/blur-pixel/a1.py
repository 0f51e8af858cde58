near = []
for r in range(row - 1, row + 1):
    for c in range(col - 1, col + 2):
        if 0 <= r < len(picture) and 0 <= c < len(picture[0]):
            near.append(picture[r][c])
level = sum(near) // 9
