square = line[col]
if square == "*":
    square = "Q"
else:
    square = "*"
