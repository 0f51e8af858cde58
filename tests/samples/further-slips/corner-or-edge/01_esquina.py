ultimo = n - 1
if row == 0 or row == ultimo and col == 0 or col == ultimo:
    kind = "corner"
elif row == 0 or row == ultimo or col == 0 or col == ultimo:
    kind = "edge"
else:
    kind = "middle"
