for r in range(len(heights)):
    for c in range(len(heights[0])):
        peak = True
        for a in [r - 1, r, r + 1]:
            for b in [c - 1, c, c + 1]:
                if a == r and b == c:
                    continue
                if 0 <= a < len(heights) and 0 <= b < len(heights[0]):
                    if heights[a][b] > heights[r][c]:
                        peak = False
        if peak:
            print(r, c)
