picture = ""
for r in range(rows):
    for c in range(cols):
        picture = picture + "*"
    picture = picture + "\n"
board = picture.splitlines()
