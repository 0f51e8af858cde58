taken = []
for i, line in enumerate(board):
    for j, thing in enumerate(line):
        if thing == "Q":
            taken += [("row", i), ("col", j), ("sum", i + j), ("diff", i - j)]
safe = True
for key in [("row", row), ("col", col), ("sum", row + col), ("diff", row - col)]:
    if key in taken:
        safe = False
