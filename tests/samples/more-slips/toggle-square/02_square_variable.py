square = line[col]
if square == "*":
    square = "Q"   # put one down
else:
    square = "*"   # pick it up
