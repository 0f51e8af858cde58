count = 0
for line in board:
    if line[col] == "q":
        count + 1
print("queens:", count)
