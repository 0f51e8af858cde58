if line[col] == "Q":
    line[col] = "*"
if line[col] == "*":
    line[col] = "Q"
print(line)
