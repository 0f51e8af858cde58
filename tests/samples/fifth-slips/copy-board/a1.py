# copy it so the original is safe
backup = board.copy()
for each in backup:
    each[0] = "Q"
