last = n - 1
if row == 0 or row == last and col == 0 or col == last:
    kind = "corner"
elif row == 0 or row == last or col == 0 or col == last:
    kind = "edge"
else:
    kind = "middle"
