next_square = "."
if square = "#" and count in [2, 3]:
    next_square = "#"
if square == "." and count >= 3:
    next_square = "#"
