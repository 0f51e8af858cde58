lowest = degrees[0]
day = 0
for d in range(1, len(degrees)):
    if degrees[d] < lowest:
        day = d
