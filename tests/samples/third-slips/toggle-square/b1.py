if line[col] == "Q":
    line[col] = "*"   # take off
if line[col] == "*":
    line[col] = "Q"   # put on
