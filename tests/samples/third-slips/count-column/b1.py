column = board[col]
count = 0
for piece in column:
    if piece == "Q":
        count += 1
