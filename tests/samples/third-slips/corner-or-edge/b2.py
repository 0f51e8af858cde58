walls = 0
if row == 0 or row == n - 1:
    walls = walls + 1
if col == 0 or col == n:
    walls = walls + 1

if walls == 2:
    kind = "corner"
elif walls == 1:
    kind = "edge"
else:
    kind = "Middle"
