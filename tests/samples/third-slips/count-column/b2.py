# go down the column
for line in board:
    if line[col] == "Q":
        count = count + 1
