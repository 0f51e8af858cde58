new_picture = []
for line in picture:
    other = line.copy()
    other = other.reverse()
    new_picture.append(other)
