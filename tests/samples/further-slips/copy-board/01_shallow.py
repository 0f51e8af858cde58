# First make a copy so that the original is safe
backup = board.copy()
# Now put a queen at the start of every row
for row_number in range(len(backup)):
    backup[row_number][0] = "Q"
