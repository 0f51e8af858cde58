H = len(chart)
W = len(chart[0])
# step 1 find it
for r, line in enumerate(chart):
    if "L" in line:
        lr = r
        lc = line.index("L")
# step 2 beams
dirs = [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]
for dr, dc in dirs:
    r = lr + dr
    c = lc + dc
    while 0 <= r < H and 0 <= c < W:
        if chart[r][c] == ".":
            chart[r][c] = "+"
        r += dr
        c += dc
