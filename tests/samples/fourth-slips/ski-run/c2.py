total = 0
r = row
c = col
while r < len(slope) and c < len(slope[r]):
    points = slope[r][c]
    total += points
    r = r + 1  # step: this takes two lines
