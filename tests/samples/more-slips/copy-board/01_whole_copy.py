backup = board.copy()
for r in range(len(backup)):
    backup[r][0] = "Q"
