def wet(garden, r, c):
    if 0 <= r < len(garden) and 0 <= c < len(garden[0]):
        if garden[r][c] == ".":
            garden[r][c] = "F"

def water(garden, row, col):
    for i in [-1, 0, 1]:
        for j in [-1, 0, 1]:
            wet(row + i, col + j)
