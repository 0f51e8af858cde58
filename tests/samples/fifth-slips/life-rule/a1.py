if square == "#":
    if count == 2 or 3:
        next_square = "#"
    else:
        next_square = "."
elif count == 3:
    next_square = "#"
else:
    next_square = "."
