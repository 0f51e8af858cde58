if line[col] == "Q":
    line[col] = "*"
else:
    line[col] == "Q"
