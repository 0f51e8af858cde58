safe = True
if "Q" in board:
    safe = False
for i, line in enumerate(board):
    if i != row:
        for j, square in enumerate(line):
            if square == "Q" and abs(j - col) in (0, abs(i - row)):
                safe = False
