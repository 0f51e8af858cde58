for i in range(len(chart)):
  for j in range(len(chart[i])):
    if chart[i][j] == 'L':
      home = [i, j]

for down in [-1, 0, 1]:
  for across in [-1, 0, 1]:
    if down == 0 and across == 0:
      continue
    y, x = home[0], home[1]
    while y >= 0 and x >= 0 and y < len(chart) and x < len(chart[0]) and chart[y][x] == '.':
      chart[y][x] = '+'
      y += down
      x += across
