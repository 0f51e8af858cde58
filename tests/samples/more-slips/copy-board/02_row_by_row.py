backup = []
for line in board:
    backup.append(line.copy())

# queens down the first column
for i in range(len(backup)):
    backup[0][i] = "Q"
