topbot = row == 0 or row == n - 1
side = col == 0 or col == n - 1
if topbot or side:
    kind = "edge"
elif topbot and side:
    kind = "corner"
else:
    kind = "middle"
