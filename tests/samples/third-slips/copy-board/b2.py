backup = []
for line in board:
    backup.append(line.copy())
for i in range(len(backup)):
    backup[0][i] = "Q"
