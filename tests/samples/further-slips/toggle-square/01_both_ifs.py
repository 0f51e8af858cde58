# If there is a queen, take her away
if line[col] == "Q":
    line[col] = "*"
# If the square is empty, put a queen
if line[col] == "*":
    line[col] = "Q"
