for a in range(len(chart)):
    for b in range(len(chart[0])):
        if chart[a][b] == "L":
            lightRow, lightCol = b, a
steps = [[0,1],[0,-1],[1,0],[-1,0],[1,1],[1,-1],[-1,1]]
for s in steps:
    far = 1
    while True:
        a = lightRow + far*s[0]
        b = lightCol + far*s[1]
        if a < 0 or b < 0 or a >= len(chart) or b >= len(chart[0]):
            break
        if chart[a][b] == "#":
            break
        chart[a][b] = "+"
        far += 1
