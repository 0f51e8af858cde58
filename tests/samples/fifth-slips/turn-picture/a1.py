new_picture = []
for c in range(len(picture[0])):
    strip = []
    r = len(picture)  # start at the bottom
    while r >= 0:
        strip.append(picture[r][c])
        r -= 1
    new_picture.append(strip)
