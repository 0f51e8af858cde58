record = degrees[0]
day = 0
d = 1
while d < len(degrees):
    if degrees[d] < record:
        day = d
    d += 1
