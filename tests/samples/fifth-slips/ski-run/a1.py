total = 0
r = row
c = col
while r < len(slope) and c < len(slope[0]):
    total += slope[row][col]
    r = r + 1
    c = c + 1
