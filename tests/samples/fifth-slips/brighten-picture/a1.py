new_picture = []
for r in range(len(picture)):
    line = []
    for old in picture[r]:
        brighter = old + amount
        if old > 255:
            brighter = 255
        line.append(brighter)
    new_picture.append(line)
