if row == 0 and col == 0:
    kind = "corner"
elif row == 0 and col == n-1:
    kind = "corner"
elif row == n-1 and col == 0:
    kind == "corner"
elif row == n-1 and col == n-1:
    kind = "corner"
elif row == 0 or row == n-1:
    kind = "edge"
elif col == 0 or col == n:
    kind = "edge"
else:
    kind = "middle"
