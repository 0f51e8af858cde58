lowestTemp = 0
day = 0
for i, t in enumerate(degrees):
    if t < lowestTemp:
        lowestTemp = t
        day = i
