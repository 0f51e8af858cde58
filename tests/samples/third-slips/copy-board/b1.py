backup = board.copy()
# now the queens
for r in range(len(backup)):
    backup[r][0] = "Q"
