new_picture = []
for old_row in picture:
    wide = []
    for p in old_row:
        wide.append(p)
        wide.append(p)
    new_picture.append(wide)
    new_picture.append(wide)
