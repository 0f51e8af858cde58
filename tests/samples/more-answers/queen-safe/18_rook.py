letters = "".join(board[row])
for line in board:
    letters = letters + line[col]
safe = letters == "*" * len(letters)
